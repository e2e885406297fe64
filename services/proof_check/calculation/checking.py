"""Goes through an answer line by line, and then gives each line its verdict."""

import re
from collections.abc import Sequence

from services.proof_check.algebra.evidence import note as algebra_note
from services.proof_check.calculation.closeness import is_written_out
from services.proof_check.calculation.keys import setting_of
from services.proof_check.calculation.knowledge import Knowledge
from services.proof_check.calculation.ledger import Ledger, note
from services.proof_check.calculation.outcome import Outcome, outcome
from services.proof_check.calculation.quantities import OUT_OF_REACH
from services.proof_check.calculation.reading import ReadLine, read_lines
from services.proof_check.calculation.results import reached
from services.proof_check.calculation.setting import Setting
from services.proof_check.calculation.working import Working
from services.proof_check.subject import Admit, admit_all
from stepmark.marking.checks import Basis, Check, CheckedLine, Line, Verdict
from stepmark.maths.errors import UndecidedError
from stepmark.maths.notation import Ambiguity
from stepmark.maths.units import unit_at
from stepmark.problems.calculation import CalculationProblem
from stepmark.wording import Message

MAX_SLIPS = 30
_RETRIED = (
    Ambiguity.THOUSANDS, Ambiguity.COMMA, Ambiguity.DENOMINATOR, Ambiguity.ARGUMENT, Ambiguity.EXPONENT,
    Ambiguity.LOG_BASE, Ambiguity.SIDE_NOTE, Ambiguity.SCIENTIFIC,
)  # fmt: skip


def check(problem: CalculationProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    setting = setting_of(problem)
    read = read_lines(setting, lines)
    best = _check(setting, read, admit)
    met = {ambiguity for entry in read for ambiguity in entry.ambiguities}
    for ambiguity in (one for one in _RETRIED if one in met):
        if _troubles(best)[0]:
            best = min(
                best,
                _check(setting, read_lines(setting, lines, frozenset({ambiguity})), admit),
                key=_troubles,
            )
    return best


def _troubles(checked: Check) -> tuple[int, int]:
    """Of two readings with as many, the one with more valid lines is taken."""
    faults = sum(
        finding.kind in ("wrong_step", "wrong_setup", "no_progress", "unfinished")
        for finding in checked.findings
    )
    unsettled = sum(line.verdict in (Verdict.UNREAD, Verdict.UNDECIDED) for line in checked.lines)
    return faults + 3 * unsettled, -sum(line.verdict is Verdict.VALID for line in checked.lines)


def _check(setting: Setting, read: Sequence[ReadLine], admit: Admit) -> Check:
    ledger = Ledger(setting, setting.meanings.copy(), Knowledge(list(setting.facts)))
    working, undecided = Working(ledger), {}
    for entry in read:
        number, text = entry.line.number, entry.line.text
        ledger.units_named |= {
            unit.factors
            for found in re.finditer(r"\bin |[(\[]", text[:2000])
            if (unit := unit_at(text, found.end()))
            and (len(unit.text) > 1 or not unit.text.isalpha() or found[0] == "in ")
        }
        try:
            if entry.states and len(ledger.slips) >= MAX_SLIPS:
                raise UndecidedError("algebra.too_many_faults", limit=MAX_SLIPS)
            if entry.states and not admit(number):
                raise UndecidedError("algebra.gave_up")
            working.take(number, entry.clauses)
        except OUT_OF_REACH as error:
            undecided[number] = (
                error.message if isinstance(error, UndecidedError) else algebra_note("undecided")
            )
        if entry.failure or number in undecided:
            working.lose_thread()
    try:
        if not admit(0):
            raise UndecidedError
        found = outcome(
            ledger, is_complete=not undecided and not any(entry.failure for entry in read), is_empty=not read
        )
    except OUT_OF_REACH:
        found = Outcome([], doubts=[algebra_note("ending_undecided")])
    undecided |= dict.fromkeys(found.unplaced - found.accused, note("unplaced"))
    lines = tuple(_judged(ledger, found, entry, undecided.get(entry.line.number)) for entry in read)
    return Check(
        lines, tuple(found.findings), doubts=tuple(found.doubts), results=tuple(reached(ledger, found))
    )


def _judged(ledger: Ledger, found: Outcome, entry: ReadLine, doubt: Message | None) -> CheckedLine:
    number, reading = entry.line.number, entry.shown()
    rests_on = tuple(sorted(ledger.rests_on.get(number, ())))
    if entry.failure:
        return CheckedLine(reading, Verdict.UNREAD)
    if number in found.accused:
        return CheckedLine(
            reading,
            Verdict.INVALID,
            next((one.basis for one in found.findings if one.line == number), Basis.PROVED),
            rests_on,
        )
    if doubt:
        return CheckedLine(reading, Verdict.UNDECIDED, notes=(doubt,))
    is_assumed = any(one.line == number and one.is_set_up for one in ledger.statements)
    gives_answer = any(one.match and one.line == number for one in found.given)
    is_explained = bool(found.given) and not any(
        one.kind in ("wrong_setup", "no_progress") for one in found.findings
    )
    if gives_answer or (number in ledger.confirmed and not is_assumed):
        is_exact = not any(
            member.ops & {"constant", "call"} for clause in entry.clauses for member in clause.members
        )
        return CheckedLine(reading, Verdict.VALID, Basis.PROVED if is_exact else Basis.SAMPLED, rests_on)
    if (
        is_explained
        and (found.is_right or found.accused)
        and (
            is_assumed
            or any(share.line == number for share in ledger.shares)
            or any(
                one.line == number and (one.letter or one.is_worked or not is_written_out(one.written))
                for one in ledger.results
            )
        )
    ):
        return CheckedLine(reading, Verdict.VALID, Basis.TESTED, rests_on or (0,))
    return CheckedLine(reading, Verdict.TEXT, notes=(note("taken_as_set_up"),) * is_assumed)
