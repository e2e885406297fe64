"""What `patterns learn` does."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from services.feedback.mining.evaluation import Validated, cross_validate
from services.feedback.mining.programs import corpus_of, mine
from stepmark.marking.mining import MinedPrograms, ProgramRule
from stepmark.wording import say
from stepmark_cli.patterns.rows import read_programs
from stepmark_cli.terminal import complain, print_json


def run_learn(path: Path, as_json: bool, top: int) -> None:
    programs = read_programs(path)
    corpus = corpus_of(programs)
    validated = cross_validate(corpus)
    mined = mine(programs, corpus)
    if mined.unreadable:
        complain(f"Python cannot read {mined.unreadable} of the programs; no rule covers those.")
    if as_json:
        print_json(_result(mined, validated))
        return
    # Rich is imported only for a person, so that scripts do not wait for it.
    from rich.console import Console

    from stepmark_cli.patterns.report import report

    Console().print(report(mined, validated, top))


def _result(mined: MinedPrograms, validated: Validated) -> dict[str, Any]:
    return {
        "users": mined.users,
        "submissions": mined.submissions,
        "correct": mined.correct,
        "unreadable": mined.unreadable,
        "majority": validated.majority,
        "accuracy": validated.accuracy,
        "forest_accuracy": validated.forest_accuracy,
        "coverage": asdict(mined.coverage),
        "held_out_coverage": asdict(validated.coverage),
        "held_out_precision": asdict(validated.precision),
        "rules": [_rule(rule) for rule in mined.rules],
    }


def _rule(rule: ProgramRule) -> dict[str, Any]:
    return {
        "kind": "p" if rule.predicts_correct else "n",
        "present": [term.pattern for term in rule.terms if term.present],
        "absent": [term.pattern for term in rule.terms if not term.present],
        "description": [
            ("has " if term.present else "lacks ") + say(*term.description) for term in rule.terms
        ],
        "students": rule.students,
        "incorrect": rule.wrong,
        "correct": rule.right,
        "examples": [
            {"index": example.index, "spans": [[span.start, span.end] for span in example.spans]}
            for example in rule.examples
        ],
    }
