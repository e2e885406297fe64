"""Annotates an answer in prose: a verdict for each line, its structure, and the milestones it reaches."""

from collections.abc import Sequence
from itertools import groupby

from services.proof_check.proof.claims import Judge
from services.proof_check.proof.formulas import (
    MAX_EXPRESSIONS,
    Formula,
    formulas_in,
    formulas_of_text,
    within_limit,
)
from services.proof_check.proof.judgement import WORST_FIRST, Judgement, Setting
from services.proof_check.proof.milestones import Work, milestones_of
from services.proof_check.proof.pieces import with_plain_spaces
from services.proof_check.proof.roles import Structure
from services.proof_check.proof.structure import structure_of
from services.proof_check.proof.typesetting import readings_of_lines
from services.proof_check.proof.worded import worded_claims
from services.proof_check.subject import Admit, admit_all
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Line, Reading, Span, Verdict
from stepmark.problems.proof import ProofProblem
from stepmark.wording import Message

Judged = list[tuple[Span | None, Judgement]]

_GIVEN_UP = Judgement(Verdict.UNDECIDED, notes=(Message("algebra.gave_up"),))

_PAST_THE_LIMIT = Judgement(
    Verdict.UNDECIDED, notes=(Message("proof.too_many_terms", {"limit": f"{MAX_EXPRESSIONS:,}"}),)
)
_SHORTEST_COPY = 30


def check(problem: ProofProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    lines = with_plain_spaces(lines)
    formulas, judged = judge_lines(problem.question, lines, admit)
    findings = [finding for line in lines for finding in _refutations(line, judged[line.number])]
    if not admit(0):
        checked = (_checked(Reading(line), judged[line.number], Structure()) for line in lines)
        return Check(tuple(checked), tuple(findings), doubts=(Message("feedback.answer_given_up"),))
    structure = structure_of(problem.question, lines, formulas)
    barred = {finding.line for finding in findings} | _copied(problem.question, lines)
    work = Work(
        [line for line in lines if line.number not in barred],
        [
            formula
            for formula in formulas
            if barred.isdisjoint(link.line for link in formula.links) and formula.line not in barred
        ],
        {role: line for role, line in structure.roles.items() if line not in barred},
    )
    return Check(
        tuple(
            _checked(one, judged[one.line.number], structure) for one in readings_of_lines(lines, formulas)
        ),
        (*findings, *structure.findings),
        milestones_of(problem, lines, work) if problem.criteria or problem.worked_solutions else (),
    )


def judge_lines(
    question: str, lines: Sequence[Line], admit: Admit = admit_all
) -> tuple[list[Formula], dict[int, Judged]]:
    """The formulas that could be worked on, and the claims of each line."""
    setting = Setting.of(question, lines)
    judge = Judge(setting)
    written = formulas_in(lines, setting.functions)
    found = within_limit(written)
    judge.learn(formulas_of_text(question), found)
    judged: dict[int, Judged] = {line.number: list(worded_claims(line.text, setting)) for line in lines}
    for number in {formula.line for formula in written[len(found) :]}:
        judged[number].append((None, _PAST_THE_LIMIT))
    admitted: list[Formula] = []
    for number, formulas in groupby(found, key=lambda one: one.line):
        if not admit(number):
            judged[number].append((None, _GIVEN_UP))
            continue
        for formula in formulas:
            admitted.append(formula)
            for claim in judge.claims(formula):
                judged[claim.link.line].append((claim.link.span, claim.judgement))
    return admitted, judged


def _refutations(line: Line, judged: Judged) -> list[Finding]:
    return [
        Finding(one.kind, line.number, one.basis or Basis.SAMPLED, one.notes, span)
        for span, one in judged
        if one.verdict is Verdict.INVALID
    ]


def _copied(question: str, lines: Sequence[Line]) -> set[int | None]:
    asked = "".join(filter(str.isalnum, question))
    bare = ((line.number, "".join(filter(str.isalnum, line.text))) for line in lines)
    return {number for number, text in bare if len(text) >= _SHORTEST_COPY and text in asked}


def _checked(reading: Reading, judged: Judged, structure: Structure) -> CheckedLine:
    number, judgements = reading.line.number, [judgement for _, judgement in judged]
    verdict = min((one.verdict for one in judgements), key=WORST_FIRST.index, default=Verdict.TEXT)
    deciding = [one for one in judgements if one.verdict is verdict]
    bases = {one.basis for one in deciding}
    notes = [Message(f"proof.is_{role}") for role, line in structure.roles.items() if line == number]
    notes += [Message("proof.is_case")] * (number in structure.cases)
    remarks = {
        note.key: note for one in judgements if one.verdict is not Verdict.INVALID for note in one.notes
    }
    if verdict is Verdict.UNDECIDED and any(one.verdict is Verdict.VALID for one in judgements):
        notes.append(Message("proof.partly_checked"))
    return CheckedLine(
        reading,
        verdict,
        Basis.SAMPLED if Basis.SAMPLED in bases else next(iter(bases), None),
        tuple(sorted({line for one in deciding for line in one.rests_on} - {number})),
        (*notes, *remarks.values()),
    )
