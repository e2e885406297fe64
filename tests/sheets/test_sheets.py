import pytest
import yaml

from stepmark_cli.examples import example_worksheets
from stepmark_cli.grading.local import local_stages
from tests.sheets.attempts import ANSWERS, FILES, Attempt, attempts, marked, misses

ATTEMPTS = [one for path in FILES for one in attempts(path)]
STILL_MISSED = yaml.safe_load((ANSWERS / "still-missed.yaml").read_text("utf-8"))
PAINT = "a) 3:7\nb) 25 ÷ 10 = 2.5{}\n2.5 × 7 = {} litres{}"


@pytest.fixture(scope="module")
def stages():
    with local_stages() as stages:
        yield stages


def test_each_sheet_has_ten_questions():
    sizes = {name: len(sheet.sources) for name, sheet in example_worksheets().items()}
    assert sizes == {"age-14": 10, "age-17": 10, "first-year": 10}


@pytest.mark.parametrize("attempt", ATTEMPTS, ids=lambda one: one.name)
def test_an_answer_is_marked_as_intended_or_missed_only_in_the_known_way(stages, attempt):
    assert misses(attempt, marked(stages, attempt)) == STILL_MISSED.get(attempt.name, [])


def test_every_known_miss_names_an_answer():
    assert STILL_MISSED.keys() <= {one.name for one in ATTEMPTS}


@pytest.mark.parametrize(
    ("is_right", "labelled", "expected"),
    [
        (True, PAINT.format("", 16.5, ""), ["correct line accused", "right, but loses marks"]),
        (False, PAINT.format(" ✗", 16.5, ""), ["correct line accused", "fault not blamed"]),
        (False, PAINT.format("", 17.5, " ✗"), ["wrong, but has full marks", "fault not blamed"]),
    ],
)
def test_a_mislabelled_answer_counts_as_a_miss(stages, is_right, labelled, expected):
    attempt = Attempt("mislabelled", "age-14/03-mixing-paint", is_right, labelled)
    assert misses(attempt, marked(stages, attempt)) == expected
