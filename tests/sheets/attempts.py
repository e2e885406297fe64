"""The answers to the example sheets, and what it means for one to be marked as intended."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from stepmark.marking.answers import Answer
from stepmark.marking.stages import mark
from stepmark.problems.files import ProblemFile
from stepmark_cli.grading.result import as_result

SHEETS = Path(__file__).parents[2] / "examples" / "sheets"
ANSWERS = Path(__file__).parent / "answers"
FILES = sorted(set(ANSWERS.glob("*.yaml")) - {ANSWERS / "still-missed.yaml"})
SEED = "1"
AT_FAULT = "✗"


@dataclass(frozen=True)
class Attempt:
    """A wrong one in which no line is at fault stops before the end."""

    name: str
    question: str
    is_right: bool
    labelled: str

    @property
    def text(self):
        return self.labelled.replace(f" {AT_FAULT}", "")

    @property
    def faulty_lines(self):
        return [number for number, line in enumerate(self.labelled.splitlines(), 1) if AT_FAULT in line]


def attempts(path):
    return [
        Attempt(f"{path.stem}/{question}/{kind}-{number}", question, kind == "right", labelled)
        for question, kinds in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items()
        for kind, answers in kinds.items()
        for number, labelled in enumerate(answers, 1)
    ]


@cache
def _problem(question):
    return ProblemFile.read(SHEETS / f"{question}.yaml").variant(SEED)


def marked(stages, attempt):
    return as_result(attempt.name, mark(stages, _problem(attempt.question), Answer(attempt.text)))


def misses(attempt, result):
    """Each way in which the result is not what was intended."""
    parts = result["parts"] or [
        {**result, "type": "whole", "lines": [row["line"] for row in result["lines"]]}
    ]
    checked = [part for part in parts if part["type"] != "teacher_marked"]
    held = any(part["needs_review"] for part in checked)
    full = all(part["score"] == part["max_score"] for part in checked)
    # A part that is one wrong line and no more has also made no progress.
    bare = {place for part in checked if len(part["lines"]) == 1 for place in _places(part)}
    charges = [
        finding
        for place, finding in enumerate(result["findings"])
        if finding["points"] and not (finding["kind"] == "no_progress" and place in bare)
    ]
    invalid = {row["line"] for row in result["lines"] if row["verdict"] in ("invalid", "unsupported")}
    blamed = invalid | {finding["line"] for finding in charges}
    faulty = set(attempt.faulty_lines)
    checks = {
        "correct line accused": invalid - faulty,
        "sent to review": held,
        "not sent to the teacher": not all(part["needs_review"] for part in parts if part not in checked),
        "right, but loses marks": attempt.is_right and not full and not held,
        "wrong, but has full marks": not attempt.is_right and full and not held,
        "fault not blamed": faulty - blamed,
        "charged twice": not attempt.is_right and len(charges) > max(len(faulty), 1),
    }
    return [miss for miss, happened in checks.items() if happened]


def _places(part):
    findings = part["findings"]
    return findings if part["type"] != "whole" else range(len(findings))
