"""`stepmark grade` and `stepmark check`."""

import json
import os
import pty
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.commands import STEPMARK
from tests.support.people import PROBLEM, RIGHT, SIGN_SLIP

INLINE = {"type": "algebra", "task": "solve", "start": "3(x - 2) = x + 8"}


def results(ran):
    return [json.loads(line) for line in ran.stdout.split("\n") if line]


def rows(*objects):
    return "".join(json.dumps(one, ensure_ascii=False) + "\n" for one in objects)


def test_a_result_has_the_keys_that_scripts_depend_on(stepmark):
    ran = stepmark(
        "grade", "problem.yaml", "a.txt", "--json", files={"a.txt": "3x - 6 = x + 8\n\n  2x = 2\nx = 1\n"}
    )
    (result,) = results(ran)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert (result["id"], result["score"], result["max_score"], result["needs_review"]) == (
        "a.txt",
        75,
        100,
        False,
    )
    assert [(line["line"], line["text"], line["verdict"]) for line in result["lines"]] == [
        (1, "3x - 6 = x + 8", "valid"),
        (3, "2x = 2", "invalid"),
        (4, "x = 1", "valid"),
    ]
    (finding,) = result["findings"]
    assert (finding["kind"], finding["line"], finding["points"], finding["basis"]) == (
        "wrong_step",
        3,
        25,
        "proved",
    )
    assert "x = 7" in finding["message"]
    assert finding["message"] in result["feedback"]
    assert result["criteria"] == []


def test_the_report_is_coloured_and_obeys_nothing_in_the_answer(stepmark):
    files = {"a.txt": f"{SIGN_SLIP}\n[bold]\x1b]0;title\x07"}
    report = stepmark(
        "grade", "problem.yaml", "a.txt", files=files, env={"FORCE_COLOR": "1", "TERM": "xterm"}
    ).stdout
    assert "\x1b[1;31m✗ invalid" in report
    assert "−25" in report
    assert "[bold]" in report
    assert "\x1b]" not in report


def test_files_from_windows_a_mac_word_or_a_chat_give_the_same_result(stepmark):
    files = {
        "windows.yaml": PROBLEM.replace("\n", "\r\n").encode("utf-8-sig"),
        "clean.txt": SIGN_SLIP,
        "windows.txt": SIGN_SLIP.replace("\n", "\r\n").encode("utf-8-sig"),
        "mac.txt": SIGN_SLIP.replace("\n", "\r"),
        "word.txt": SIGN_SLIP.replace("\n", "\v") + "\r\n",
        "notes.txt": SIGN_SLIP.replace("\n", "\u2028"),
        "chat.txt": "\u200e" + SIGN_SLIP.replace("\n", "\u200e\n\u200e"),
    }
    clean, *others = (
        result | {"id": ""} for result in results(stepmark("grade", *files, "--json", files=files))
    )
    assert others == [clean] * 5


def test_the_report_says_which_variant_was_answered(stepmark):
    files = {"p.yaml": PROBLEM + "question: Of <<a>>\nparameters: {a: {choose: [7]}}", "a.txt": RIGHT}
    assert stepmark("grade", *files, "--seed", "4", files=files).stdout.startswith(
        "Variant 4; --seed picks another. Of 7\n"
    )


def test_an_empty_answer_scores_nothing_and_says_why(stepmark):
    (result,) = results(stepmark("grade", "problem.yaml", "a.txt", "--json", files={"a.txt": "\n"}))
    assert (result["score"], result["lines"]) == (0, [])
    assert "empty" in result["feedback"]


def test_each_unusable_answer_is_named_and_the_rest_are_marked(stepmark):
    files = {
        "old.txt": "x² = 4".encode("cp1252"),
        "big.txt": "1" * 100_001,
        "long.txt": "x\n" * 10_000,
        "ok.txt": RIGHT,
        "mac.rtf": "{\\rtf1\\ansi x = 7}",
    }
    ran = stepmark("grade", "problem.yaml", "absent.txt", *files, "--json", files=files)
    assert (ran.returncode, [result["id"] for result in results(ran)]) == (1, ["ok.txt"])
    assert ran.stderr.splitlines() == [
        "absent.txt cannot be read: No such file or directory.",
        "old.txt: The answer is not UTF-8 text (see line 1). Save it as plain text with the encoding UTF-8.",
        "big.txt: The answer is larger than the limit of 100,000 bytes.",
        "long.txt: The answer has 10,000 lines; the limit is 500.",
        "mac.rtf: The answer is not UTF-8 text: it is a document of Word's or the like. "
        "Save it as plain text with the encoding UTF-8.",
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["grade"],
        ["grade", "problem.yaml"],
        ["grade", "--batch", "r", "a"],
        ["grade", "a.txt", "problem.yaml"],
        ["check"],
        ["serve", "chef"],
    ],
)
def test_a_wrong_call_ends_with_status_2(stepmark, arguments):
    assert stepmark(*arguments).returncode == 2


def test_a_batch_gives_one_result_a_row_in_order_whatever_is_wrong_with_some(stepmark):
    batch = (
        rows(
            {"id": "inline", "problem": INLINE, "answer": RIGHT},
            {"id": 2, "problem": "beside.yaml", "answer": SIGN_SLIP},
            {"id": "no file", "problem": "absent.yaml", "answer": RIGHT},
            {"id": "no answer", "problem": INLINE},
            {"id": "bad task", "problem": INLINE | {"task": "guess"}, "answer": RIGHT},
            {"id": "bad start", "problem": INLINE | {"start": "x = )"}, "answer": RIGHT},
            {"id": "escape", "problem": INLINE | {"start": "2 \times x = 6"}, "answer": RIGHT},
            {"id": "deep", "problem": INLINE | {"title": json.loads("[" * 700 + "]" * 700)}, "answer": RIGHT},
            {"id": "null", "problem": INLINE | {"solution": None}, "answer": RIGHT},
            {"id": float("nan")},
            ["not an object"],
        ).encode("utf-8-sig")
        + b"\r\n{broken\r\n"
        + b"[" * 100_000
        + b"\n"
        + rows({"id": "latin", "problem": INLINE, "answer": "x² = 49"}).encode("cp1252")
        + rows({"id": "huge", "problem": INLINE, "answer": "1" * 5_000_000}).encode()
        + json.dumps({"id": "last", "problem": "problem.yaml", "answer": "x = 7"}).encode()
    )
    ran = stepmark(
        "grade",
        "--batch",
        "in/rows.jsonl",
        "--json",
        files={"in/rows.jsonl": batch, "in/beside.yaml": PROBLEM},
    )
    expected = [
        ("inline", "100"),
        (2, "75"),
        ("no file", "absent.yaml cannot be read"),
        ("no answer", "needs an `answer`"),
        ("bad task", "task: This should be 'solve'"),
        ("bad start", "start"),
        ("escape", "start: Remove the control character U+0009. If a backslash"),
        ("deep", "may nest 20 levels"),
        ("null", "100"),
        (None, "it holds NaN"),
        (None, "A row is one {…} object"),
        (None, "rows.jsonl:13: The row is not JSON"),
        (None, "nested too deeply"),
        ("latin", "not UTF-8"),
        (None, "limit of 2,000,000 characters"),
        ("last", "100"),
    ]
    assert ran.returncode == 0
    for result, (identifier, words) in zip(results(ran), expected, strict=True):
        assert result["id"] == identifier
        assert words in str(result.get("error", result.get("score")))


def test_a_batch_from_a_spreadsheet_is_marked_like_one_of_json_lines(stepmark):
    sheet = f'Klasse 8b;;\r\nID;Problem;Answer\r\nZoë;problem.yaml;"{SIGN_SLIP}"\r\nAl;;x = 7\r\n'
    ran = stepmark("grade", "--batch", "rows.CSV", "--json", files={"rows.CSV": sheet.encode("cp1252")})
    marked, bad = results(ran)
    assert (marked["id"], marked["score"], len(marked["lines"])) == ("Zoë", 75, 3)
    assert bad["error"].startswith("rows.CSV:6: The row needs a `problem`")


def test_a_batch_that_is_one_json_list_is_refused_once(stepmark):
    ran = stepmark("grade", "--batch", "r.json", files={"r.json": json.dumps([{"id": 1}], indent=2)})
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert "one JSON list" in ran.stderr


def test_an_empty_batch_is_bad_input(stepmark):
    ran = stepmark("grade", "--batch", "rows.jsonl", files={"rows.jsonl": "\n"})
    assert (ran.returncode, ran.stderr) == (1, "rows.jsonl has no rows.\n")


def test_a_variant_that_divides_by_zero_goes_to_the_teacher(stepmark):
    problem = INLINE | {"parameters": {"a": {"choose": [0]}}, "start": "x/<<a>> = 3"}
    batch = rows({"id": 1, "problem": problem, "answer": "x = 0"})
    (result,) = results(stepmark("grade", "--batch", "rows.jsonl", "--json", files={"rows.jsonl": batch}))
    assert result["needs_review"]
    assert "not your fault" in result["feedback"]


def test_a_long_batch_shows_progress_on_a_terminal_and_keeps_it_out_of_the_results(tmp_path):
    (tmp_path / "rows.jsonl").write_text(
        rows(*[{"id": n, "problem": INLINE, "answer": RIGHT} for n in range(30)])
    )
    ours, terminal = pty.openpty()
    command = [STEPMARK, "grade", "--batch", tmp_path / "rows.jsonl", "--json"]
    with (
        (tmp_path / "out").open("w") as out,
        subprocess.Popen(command, stdout=out, stderr=terminal, env={"TERM": "xterm"}),
    ):
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert b"30/30" in shown
    assert [json.loads(line)["id"] for line in (tmp_path / "out").read_text().splitlines()] == list(range(30))


def test_every_example_is_sound(stepmark):
    examples = sorted(Path(__file__).parents[2].glob("examples/*/*.yaml"))
    ran = stepmark("check", "--draws", "3", *examples)
    assert (ran.returncode, ran.stderr) == (0, "")
    solved = [path for path in examples if path.parent.name not in ("short_answer", "teacher_marked")]
    assert ran.stdout.count("its solution earns full marks") == len(solved)


def test_check_names_file_line_and_remedy_for_each_broken_problem(stepmark):
    files = {
        "slip.yaml": PROBLEM + "solution: |\n  3x - 6 = x + 8\n  2x = 2\n  x = 1\n",
        "typo.yaml": PROBLEM + "titel: A",
    }
    ran = stepmark("check", *files, "problem.yaml", files=files)
    slip, typo = ran.stderr.splitlines()
    assert slip.startswith("slip.yaml:5: solution: It earns 75 of 100. Its line 2:")
    assert typo == "typo.yaml:5: titel: There is no such key. Did you mean `title`?"
    assert (ran.returncode, ran.stdout.splitlines()[0]) == (1, "✓ problem.yaml is sound.")


def test_grading_with_a_broken_problem_names_its_line(stepmark):
    ran = stepmark(
        "grade", "p.yaml", "a.txt", files={"p.yaml": PROBLEM.replace("+ 8", "+ )"), "a.txt": RIGHT}
    )
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr.startswith("p.yaml:4: start:")


def test_mathematics_too_large_to_check_states_its_limit_and_the_batch_goes_on(stepmark):
    lines = ["x = 9^9^9^9", "(x+1)^100000 = 1", "(" * 5000 + "x" + ")" * 5000, "x = 7"]
    batch = rows(*({"problem": INLINE, "answer": line} for line in lines))
    ran = stepmark("grade", "--batch", "rows.jsonl", "--json", files={"rows.jsonl": batch})
    checked = [result["lines"][0] for result in results(ran)]
    assert [line["verdict"] for line in checked] == ["undecided", "undecided", "unread", "valid"]
    limits = ("65,536", "65,536", "2,000 characters")
    assert all(limit in line["note"] for limit, line in zip(limits, checked, strict=False))
