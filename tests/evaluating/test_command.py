"""`stepmark evaluate`, on files as people save them."""

import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from stepmark.errors import BadInputError
from stepmark_cli.main import app
from tests.support.model_server import ModelServer, Status

PROBLEM = {"type": "algebra", "task": "solve", "start": "2x + 3 = 11", "max_score": 4}
RIGHT, SLIP, UNFINISHED = "2x = 8\nx = 4", "2x = 14\nx = 7", "2x = 8"
ROWS = [(RIGHT, 4), (SLIP, 2.5), (UNFINISHED, 1)]  # Stepmark gives 4, 3 and 2.


def json_lines(rows, problem=PROBLEM):
    return "".join(json.dumps({"problem": problem, "answer": a, "score": s}) + "\n" for a, s in rows)


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STEPMARK_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "problem.yaml").write_text(json.dumps(PROBLEM))

    def run(content, *options):
        (tmp_path / "marked").write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, ["evaluate", "marked", *options], catch_exceptions=False)

    return run


def outcomes(ran):
    return json.loads(ran.stdout)["configurations"]


def test_it_prints_the_figures_and_the_plot(evaluate):
    lines = [" ".join(line.split()) for line in evaluate(json_lines(ROWS * 4)).stdout.splitlines()]
    assert any(line.startswith("MAE, points 0.50 [0.2") for line in lines)
    assert "Scored 12 of 12" in lines
    assert "2.5 · · · · · · 4 · ·" in lines


def test_a_spreadsheet_gives_the_same_as_json_lines(evaluate):
    rows = [f'A;"{RIGHT}";4 / 4', f'B;"{SLIP}";2,5', f"C;{UNFINISHED};1"]
    sheet = "\r\n".join(["Klasse 9b", "", "Name;Antwort;Punkte", *rows, ";;"])
    from_sheet = outcomes(evaluate(sheet.encode("utf-8-sig"), "--json", "--problem", "problem.yaml"))
    assert from_sheet == outcomes(evaluate(json_lines(ROWS), "--json"))
    assert from_sheet[0]["figures"]["bias"]["value"] == 0.5


def test_a_row_may_name_the_file_that_holds_its_answer(evaluate, tmp_path):
    (tmp_path / "a.txt").write_text(SLIP)
    (found,) = outcomes(
        evaluate("problem,file,score\nproblem.yaml,a.txt,3\nproblem.yaml,gone.txt,3", "--json")
    )
    assert (found["figures"]["mae"]["value"], found["figures"]["coverage"]["value"]) == (0, 0.5)


def test_it_says_so_when_nothing_could_be_scored(evaluate):
    assert "No answer was given a score." in evaluate("problem,file,score\nproblem.yaml,gone.txt,3").stdout


def test_bad_rows_are_named_and_left_out(evaluate):
    ran = evaluate(json_lines([*ROWS, (RIGHT, 5), (RIGHT, "good"), (RIGHT, None), (RIGHT, "3/10")]), "--json")
    assert outcomes(ran)[0]["answers"] == 3
    assert ran.stderr.splitlines() == [
        "marked:4: The score 5 is not from 0 to 4.",
        "marked:5: The score `good` is not a plain number, such as 7 or 2.5.",
        "marked:6: The row has no `score`.",
        "marked:7: The score `3/10` is not out of the problem's 4.",
        "Left out: 4 of 7 rows.",
    ]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("answer,score\nx = 4,4", [], "names no `problem`"),
        ("answer,result\nx = 4,4", [], "no column headed `score`"),
        (json_lines([(RIGHT, 9)]), [], "no row that can be used"),
        (json_lines(ROWS), ["--config", "working=maybe"], "--config working=maybe: working"),
        (json_lines(ROWS), ["--plot", "nowhere/plot.svg"], "cannot be written"),
    ],
)
def test_what_cannot_be_used_is_named(evaluate, content, options, cause):
    with pytest.raises(BadInputError, match=cause):
        evaluate(content, *options)


@pytest.mark.parametrize(
    "options", [["--config", "wrkflow=vision"], ["--config", "vision"], ["--plot", "a.png"]]
)
def test_a_wrong_call_ends_with_status_2(evaluate, options):
    assert evaluate(json_lines(ROWS), *options).exit_code == 2


def test_configurations_stand_side_by_side_and_a_fallback_shows(evaluate, monkeypatch, tmp_path):
    proof = {"type": "proof", "question": "Solve 2x + 3 = 11.", "max_score": 4}
    credit = {"line": 1, "quote": "2x = 8", "comment": "", "points": 3}

    def reply(asked):
        marking = {"faults": [], "addresses_marker": [], "credits": [credit]}
        return Status(404) if asked.body["model"] == "<absent>" else marking

    with ModelServer(reply) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        options = ["--config", "workflow=single_turn", "--config", "workflow=single_turn,model=<absent>"]
        served, absent = outcomes(
            evaluate(json_lines(ROWS[:1], proof), *options, "--json", "--plot", "p.svg")
        )
    assert served["figures"]["bias"]["value"] == -1
    assert [name.split()[:2] for name in served["scorers"]] == [["scripted", "single_turn"]]
    assert (absent["scorers"], absent["scored"]) == ({}, 0)
    assert (served["needs_review"], absent["needs_review"]) == (0, 1)
    assert (
        "workflow=single_turn, model=<absent>" in ElementTree.parse(tmp_path / "p.svg").getroot().itertext()
    )
