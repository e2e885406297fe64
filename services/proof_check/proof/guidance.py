"""What a student is shown while writing, and a teacher before setting the problem."""

from collections.abc import Iterator, Sequence

from services.proof_check.proof.checking import judge_lines
from services.proof_check.proof.formulas import Formula, formulas_in, formulas_of_text, within_limit
from services.proof_check.proof.judgement import Setting
from services.proof_check.proof.pieces import with_plain_spaces
from services.proof_check.proof.roles import Structure
from services.proof_check.proof.structure import structure_of
from services.proof_check.proof.targets import targets_of
from services.proof_check.proof.typesetting import readings_of_lines
from stepmark.errors import BadInputError
from stepmark.marking.answers import numbered_lines
from stepmark.marking.checks import Line, Preview, Verdict
from stepmark.problems.faults import Fault, Validation
from stepmark.problems.part_labels import part_labels, parts_of
from stepmark.problems.proof import ProofProblem
from stepmark.wording import Message, say

_ORDER = ("base_case", "hypothesis", "step", "hypothesis_used", "supposition", "contradiction")


def preview(problem: ProofProblem, lines: Sequence[Line]) -> Preview:
    lines = with_plain_spaces(lines)
    return Preview((), tuple(readings_of_lines(lines, _formulas(problem, lines))))


def hint(problem: ProofProblem, lines: Sequence[Line]) -> tuple[Message, ...]:
    """Names the next part of the proof's structure, and never a formula of the reference."""
    own = _structure(problem, lines)
    wanted = (
        set(_ORDER[:4]) if own.by_induction else {"contradiction"} if "supposition" in own.roles else set()
    )
    if not own.roles and problem.worked_solutions:
        model = _structure(problem, numbered_lines(problem.worked_solutions[0]))
        wanted |= model.roles.keys() if not part_labels(problem.question) else set()
    if role := next((role for role in _ORDER if role in wanted and role not in own.roles), None):
        return (Message(f"proof.hint_{role}"),)
    if own.findings:
        return own.findings[0].explanation
    labels = part_labels(problem.question)
    begun = set(parts_of((line.text for line in lines), labels))
    waiting = [label for label in labels if label not in begun]
    return (Message("proof.hint_part", {"part": waiting[0]}),) if waiting and begun != {""} else ()


def _formulas(problem: ProofProblem, lines: Sequence[Line]) -> list[Formula]:
    return within_limit(formulas_in(lines, Setting.of(problem.question, lines).functions))


def _structure(problem: ProofProblem, lines: Sequence[Line]) -> Structure:
    lines = with_plain_spaces(lines)
    return structure_of(problem.question, lines, _formulas(problem, lines))


def validate(problem: ProofProblem) -> Validation:
    faults = [
        Fault(f"references.{index}", message)
        for index, reference in enumerate(problem.references)
        for message in _reference_faults(problem.question, reference)
    ]
    faults += [
        Fault(
            f"criteria.{index}.reaches",
            f"`{written}` is no formula that can be looked for. Write one such as `n = 2k + 1`.",
        )
        for index, criterion in enumerate(problem.criteria)
        for written in criterion.reaches
        if not targets_of(formulas_of_text(f": {written}"), frozenset())
    ]
    return Validation(tuple(faults))


def _reference_faults(question: str, reference: str) -> Iterator[str]:
    try:
        lines = with_plain_spaces(numbered_lines(reference))
    except BadInputError as error:
        yield f"A reference has the same limits as an answer. {error}"
        return
    for number, judged in judge_lines(question, lines)[1].items():
        for _, judgement in judged:
            if judgement.verdict is Verdict.INVALID:
                yield f"Its line {number} is wrong. {say(*judgement.notes)} Correct the reference."
