"""What the record of a release and its tests share. `tools/freeze_release.py` makes a record."""

from pathlib import Path

from stepmark.marking.answers import Answer
from stepmark.marking.stages import mark
from stepmark.problems.files import ProblemFile
from stepmark_cli.grading.result import as_result

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/names.txt"))
ISSUER = "https://lms.example.edu"


def marked(stages, file, answer):
    """What must stay the same. Wording may improve, and so may a heuristic's marks."""
    problem = ProblemFile.read(file).variant("a student")
    result = as_result("", mark(stages, problem, Answer(answer)))
    outcome = {
        "question": problem.question,
        "max_score": result["max_score"],
        "fields": sorted(_fields(result)),
    }
    if result["scorer"]:
        return outcome
    return outcome | {
        "score": result["score"],
        "needs_review": result["needs_review"],
        "verdicts": [line["verdict"] for line in result["lines"]],
        "findings": [f"{one['kind']} at {one['line']}: {one['points']}" for one in result["findings"]],
    }


def _fields(result):
    rows = ((name, row) for name, value in result.items() if isinstance(value, list) for row in value)
    return {*result, *(f"{name}.{field}" for name, row in rows if isinstance(row, dict) for field in row)}
