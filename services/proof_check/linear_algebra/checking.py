"""Goes through an answer line by line."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from services.proof_check.algebra import evidence as algebra
from services.proof_check.algebra.checking import MAX_TROUBLED_LINES, opening
from services.proof_check.algebra.work import Place
from services.proof_check.linear_algebra import claims, endings
from services.proof_check.linear_algebra.chains import Setting
from services.proof_check.linear_algebra.endings import finding
from services.proof_check.linear_algebra.evidence import mismatch, note, wrong_step
from services.proof_check.linear_algebra.landmarks import usual_names
from services.proof_check.linear_algebra.posing import chosen_eigenvalue, question_of
from services.proof_check.linear_algebra.question import Question
from services.proof_check.linear_algebra.reading import Entry, entries
from services.proof_check.linear_algebra.results import reached
from services.proof_check.linear_algebra.rows import by_rows
from services.proof_check.linear_algebra.trail import traced
from services.proof_check.linear_algebra.work import Work
from services.proof_check.subject import Admit, admit_all
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Line, Verdict
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.matrices.matrix import DimensionError
from stepmark.maths.notation import Claim, Role
from stepmark.maths.tree import STATEMENTS, all_of, has
from stepmark.problems.linear_algebra import LinearAlgebraProblem
from stepmark.wording import Message

_UNSETTLED = (Verdict.UNDECIDED, Verdict.UNREAD)


class _Judged(NamedTuple):
    work: Work
    verdict: Verdict
    claims: Sequence[Claim] = ()
    notes: tuple[Message, ...] = ()


def check(problem: LinearAlgebraProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    question = question_of(problem)
    read = list(entries(question, lines))
    work, checked = _gone_through(question, read, admit, None)
    if work.likely_answer:
        # Only at the end can a wrong answer be told from a side calculation.
        work, checked = _gone_through(question, read, admit, work.likely_answer)
    try:
        if not admit(0):
            raise UndecidedError
        return by_rows(read, traced(work, read, _concluded(work, checked)))
    except (UndecidedError, ArithmeticError, RecursionError):
        return Check(tuple(checked), work.faults, doubts=(algebra.note("ending_undecided"),))


def _gone_through(
    question: Question, read: Sequence[Entry], admit: Admit, answer: tuple[int, int] | None
) -> tuple[Work, list[CheckedLine]]:
    names, chosen = usual_names(question), chosen_eigenvalue(question)
    work = Work(
        question,
        names=names,
        fixed_names=frozenset(names) - {"A", "b"},
        scalar=question.scalar and opening(question.scalar),
    )
    work.current = work.eigenvalues = (chosen,) if chosen else ()
    claiming = [entry for entry in read if entry.options[0] or entry.failure]
    checked: list[CheckedLine] = []
    after_gap, troubles = False, 0
    for entry in read:
        work.line = entry.number
        if not entry.options[0]:
            work.operations = ", ".join(filter(None, (work.operations, entry.leading)))
        judged = _Judged(work, Verdict.UNREAD if entry.failure else Verdict.TEXT, entry.options[0])
        if entry.options[0] and troubles >= MAX_TROUBLED_LINES:
            judged = judged._replace(
                verdict=Verdict.UNDECIDED, notes=(algebra.note("too_many_faults", limit=MAX_TROUBLED_LINES),)
            )
        elif entry.options[0] and not admit(entry.number):
            judged = judged._replace(verdict=Verdict.UNDECIDED, notes=(algebra.note("gave_up"),))
        elif entry.options[0]:
            place = Place(entry.number, entry is claiming[-1], len(claiming) == 1)
            judged = _best_reading(work, entry, place, answer)
        if after_gap and len(judged.work.faults) > len(work.faults):
            judged.work.faults = work.faults
            judged = judged._replace(verdict=Verdict.UNDECIDED, notes=(algebra.note("after_gap"),))
            after_gap = False
        elif judged.verdict is not Verdict.TEXT:
            after_gap = judged.verdict in _UNSETTLED
        checked += _lines(entry, judged, work)
        troubles += judged.verdict in (Verdict.INVALID, Verdict.UNDECIDED)
        work = judged.work
        work.previous_line = entry.number if entry.options[0] else work.previous_line
    return work, checked


def _lines(entry: Entry, judged: _Judged, before: Work) -> list[CheckedLine]:
    """Until the end, the verdict on a matrix typed over several lines stands at the first."""
    first, *rest = entry.shown(judged.claims)
    is_settled = judged.verdict in (Verdict.VALID, Verdict.INVALID)
    stated = all_of(*(claim.written for claim in judged.claims))
    inexact = has(stated, "constant") or any(name in first.latex for name in ("sqrt", "cos", "sin", "tan"))
    basis = Basis.SAMPLED if inexact or before.question.letters else Basis.PROVED
    own = CheckedLine(
        first,
        judged.verdict,
        basis if is_settled else None,
        (before.previous_line,) * is_settled,
        judged.notes,
    )
    return [own, *(CheckedLine(reading, Verdict.TEXT) for reading in rest)]


def _best_reading(work: Work, entry: Entry, place: Place, answer: tuple[int, int] | None) -> _Judged:
    usual = _judged(work, entry.options[0], entry, place, answer)
    for option in entry.options[1:] if usual.verdict in (Verdict.INVALID, Verdict.UNDECIDED) else ():
        other = _judged(work, option, entry, place, answer)
        # A reading must not win by leaving the faulty part unchecked, or by making a name of it.
        is_as_full = other.work.confirmed > usual.work.confirmed and len(other.work.names) <= len(
            usual.work.names
        )
        if other.verdict is Verdict.VALID and (is_as_full or usual.verdict is Verdict.UNDECIDED):
            return other
    return usual


def _judged(
    before: Work, option: Sequence[Claim], entry: Entry, place: Place, answer: tuple[int, int] | None
) -> _Judged:
    work = replace(before)
    for index, claim in enumerate(option):
        is_answer = answer == (entry.number, index)
        setting = Setting(
            place, (entry.number, index), is_answer, entry.trailing if index == len(option) - 1 else ""
        )
        if entry.leading and index == len(option) - 1:
            work.operations = entry.leading
        trial = replace(work)
        try:
            claims.judge(trial, claim, setting)
        except DimensionError as error:
            trial.charge(finding("dimensions", entry.number, mismatch(error)))
            trial.subject = None
        except UndefinedError:
            trial.charge(wrong_step(entry.number, note("no_value")))
            trial.subject = None
        except (UndecidedError, RecursionError) as error:
            said = error.message if isinstance(error, UndecidedError) else algebra.note("undecided")
            if claim.role is not Role.MENTION:
                return _Judged(replace(before, subject=None), Verdict.UNDECIDED, option, (said,))
            trial = work
        is_quiet = claim.role is Role.REJECTION and (not work.scalar or work.question.asks_vectors)
        work = work if is_quiet or _is_only_mentioned(work, trial, claim, place) else trial
    # Several slips in one line are one wrong step.
    work.faults = work.faults[: len(before.faults) + 1]
    if len(work.faults) > len(before.faults) or work.provisional > before.provisional:
        return _Judged(work, Verdict.INVALID, option)
    return _Judged(work, Verdict.VALID if work.confirmed > before.confirmed else Verdict.TEXT, option)


def _is_only_mentioned(before: Work, after: Work, claim: Claim, place: Place) -> bool:
    """Whether a vector among words, as in `perpendicular to (2, 1)`, has been mistaken for a wrong answer."""
    is_bare = claim.role is Role.MENTION and claim.written.op not in STATEMENTS and not claim.continues
    is_answer = place.is_last and not any(offer.is_right for offer in before.offers)
    is_faulted = len(after.faults) > len(before.faults)
    is_about_vectors = before.question.asks_vectors or bool(before.question.eigenvalues)
    return is_about_vectors and is_bare and is_faulted and not is_answer


def _concluded(work: Work, checked: list[CheckedLine]) -> Check:
    question = work.question
    open_lines = [line.reading.line.number for line in checked if line.verdict in _UNSETTLED]
    findings = [
        replace(fault, facts={"abandoned": "yes"}) if fault.line in work.abandoned else fault
        for fault in work.faults
    ]
    lacking: list[Finding]
    if question.scalar and question.task != "eigenvectors":
        lacking, cleared = endings.scalar_findings(work, settled=not open_lines)
        wrong = {
            one.line
            for one in (*findings, *lacking)
            if one.kind in ("wrong_step", "lost_solution", "dimensions")
        }
        checked = [_revised(line, cleared, wrong) for line in checked]
        work.has_progress |= bool(cleared - wrong)
        findings += (one for one in lacking if one.kind in ("wrong_step", "lost_solution"))
        lacking = [one for one in lacking if one not in findings]
    else:
        lacking = endings.shortfalls(work)
    is_finished = not any(one.kind == "unfinished" for one in lacking)
    if not is_finished and work.own_equations and question.target is not None:
        # They may be another route to the answer, such as a system in place of an inverse.
        open_lines += work.own_equations
        checked = [
            _left_open(line) if line.reading.line.number in work.own_equations else line for line in checked
        ]
    if open_lines:
        lacking = []
    elif not work.has_progress and (findings or not is_finished):
        lacking = [finding("no_progress", None, algebra.note("no_progress" if checked else "empty"))]
    elif is_finished and question.problem.working == "required" and not work.has_working:
        lacking.append(finding("missing_working", None, algebra.note("missing_working")))
    ordered = sorted((*findings, *lacking), key=lambda one: (one.line is None, one.line))
    return Check(tuple(checked), tuple(ordered), results=reached(work) if is_finished else ())


def _left_open(line: CheckedLine) -> CheckedLine:
    return CheckedLine(line.reading, Verdict.UNDECIDED, notes=(note("unknown_letters"),))


def _revised(line: CheckedLine, cleared: frozenset[int], wrong: set[int | None]) -> CheckedLine:
    number = line.reading.line.number
    if number in wrong:
        return replace(line, verdict=Verdict.INVALID, basis=line.basis or Basis.PROVED)
    return replace(line, verdict=Verdict.VALID) if number in cleared else line
