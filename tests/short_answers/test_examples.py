"""Problem files, and marked examples as teachers save them."""

import io
import zipfile
from fractions import Fraction

import pytest
from openpyxl import Workbook

from services.proof_check.short_answer import validate
from stepmark import spreadsheets
from stepmark.errors import BadInputError
from stepmark.problems.examples import read_examples, write_examples
from stepmark.problems.files import ProblemFile
from stepmark.runtime.wire import decode_problem, encode_problem
from tests.short_answers.marking import EXAMPLES, NEEDS, example, problem

HALVES = problem(criteria=[{"name": "Größe", "levels": [{"points": 0}, {"points": "1.5", "text": "Big."}]}])
WANTED = [("Groß, sehr groß; riesig", {"Größe": Fraction(3, 2)}), ("klein", {"Größe": 0})]
SEMICOLONS = (
    'Name;Antwort;Größe\r\nA;"Groß, sehr\r\ngroß; riesig";1,5\r\nB;klein;0\r\nC;offen;\r\nSumme;;1,5\r\n'
)


def workbook():
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in (["Answers"], [], ["Answer", "Größe"], [WANTED[0][0], 1.5], [None, None], ["klein", 0]):
        sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def read(content):
    return [(one.answer, one.points) for one in read_examples(content, "marks.csv", HALVES)]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param('answer,Größe\n"Groß, sehr groß; riesig",1.5\nklein,0\n'.encode(), id="plain"),
        pytest.param(SEMICOLONS.encode("utf-8-sig"), id="semicolons and a byte order mark"),
        pytest.param(SEMICOLONS.encode("cp1252"), id="cp1252"),
        pytest.param(f"sep=;\nKlasse 8b, Test 2\n\n{SEMICOLONS}".encode(), id="title rows"),
        pytest.param("ANSWER \tPoints\nGroß, sehr groß; riesig\t1½\nklein\t0.0".encode("utf-16"), id="tabs"),
        pytest.param(workbook(), id="xlsx"),
        pytest.param(
            '{"answer": "klein ", "points": 1.5}\n\n{"answer": "Groß, sehr groß; riesig", "points": 1.5}\n'
            '{"answer": "klein", "points": {"größe": 0}}'.encode(),
            id="a later row wins",
        ),
    ],
)
def test_every_way_of_saving_gives_the_same_examples(content):
    assert sorted(read(content)) == WANTED
    assert sorted(read(write_examples(read_examples(content, "marks", HALVES)))) == WANTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            b"answer,points\nbig,1.5\nhuge,2\n",
            "marks.csv:3: `Größe` has no level worth 2. Write one of: 0, 1.5.",
        ),
        (b"answer,points\nbig,1,5\n", "marks.csv:2: The row has more cells than the header"),
        (b'answer,points\n"big,1.5\nsmall,0\n', "marks.csv:2: The row is not valid CSV"),
        (b"text,points\nbig,0\n", "no column headed `answer`"),
        (b"answer,colour\nbig,0\n", "holds no points"),
        (b"answer,points,Points\nbig,0,0\n", "two columns headed `points`"),
        (b'{"answer": "big", "points": {"Size": 0}}', "There is no criterion `Size`"),
        (b'{"answer": "big"', "marks.csv:1: The row is not JSON"),
        (b"\x89PNG\0\0", "is not CSV, xlsx or JSON Lines"),
        (b"PK\x03\x04 and no more", "not a readable workbook"),
        (b"\xd0\xcf\x11\xe0", "old or encrypted Excel file"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, message):
    with pytest.raises(BadInputError, match=message):
        read(content)


def test_a_workbook_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(spreadsheets, "MAX_UNPACKED_BYTES", 100_000)
    with zipfile.ZipFile(file := io.BytesIO(workbook()), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", " " * 200_000)
    with pytest.raises(BadInputError, match="unpacks to more than"):
        read(file.getvalue())


def test_a_number_that_could_be_two_is_not_guessed():
    cells = ("1,250", "0,250", "3,75E+01", "1e999")
    assert list(map(spreadsheets.read_number, cells)) == [None, Fraction(1, 4), Fraction(75, 2), None]


def test_a_file_of_examples_is_looked_for_beside_its_problem(tmp_path):
    (tmp_path / "p.yaml").write_text((EXAMPLES / "fair-test.yaml").read_text() + "examples: marks.csv\n")
    assert ProblemFile.read(tmp_path / "p.yaml").variant().examples_file == str(tmp_path / "marks.csv")


@pytest.mark.parametrize("name", [path.stem for path in sorted(EXAMPLES.glob("*.yaml"))])
def test_the_example_problems_are_sound_and_cross_the_wire(name):
    assert validate(example(name)).faults == ()
    assert decode_problem(encode_problem(example(name)).json) == example(name)


@pytest.mark.parametrize(
    ("criterion", "message"),
    [
        ({"levels": [{"points": 1}, {"points": "1.0"}]}, "different number of points"),
        ({"levels": [{"points": 1, "text": "Only."}]}, "at least two levels"),
        ({"points": 2}, "Add `levels`, or a `text`"),
        (NEEDS["criteria"][0] | {"points": 2}, "but not both"),
    ],
)
def test_a_criterion_is_levels_or_one_item(criterion, message):
    with pytest.raises(BadInputError, match=message):
        problem(criteria=[{"name": "Needs"} | criterion])


def test_checking_names_a_level_with_no_text_and_an_example_with_no_level():
    wordless = problem(criteria=[{"name": "Needs", "levels": [{"points": 0}, {"points": 1}]}])
    assert [fault.key for fault in validate(wordless).faults] == ["criteria.0.levels"]
    (fault,) = validate(problem(examples=[{"answer": "Rain", "points": {"Needs": 2}}])).faults
    assert (fault.key, fault.message) == (
        "examples.0",
        "`Needs` has no level worth 2. Write one of: 0, 1, 3.",
    )
