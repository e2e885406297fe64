"""Judges each ratio against the one before, and the last against the form that is asked for."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from operator import mul

from services.proof_check.algebra import evidence
from services.proof_check.algebra.evidence import note
from services.proof_check.algebra.question import usual_conventions
from services.proof_check.algebra.ratios.reading import Ratio, ratio_text, ratios_in, typeset
from services.proof_check.algebra.work import basis_of
from services.proof_check.subject import Admit, admit_all
from services.proof_check.unusable import UnusableError
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Line, Preview, Reading, Verdict
from stepmark.maths.equality import equality
from stepmark.maths.errors import UndecidedError, UnreadError
from stepmark.maths.forms import is_plain_number
from stepmark.maths.notation import Conventions, interpretations, latex
from stepmark.maths.numbers import Value, are_close, inexact, is_exact, recognised, shown
from stepmark.maths.sampling import Domain
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.carrying import Result
from stepmark.problems.faults import Validation
from stepmark.wording import Message, say

_PLACES = ("first", "second", "third", "fourth")
_DIVISION = re.compile(r":.*=\s*[\d.,]+\s*$")
"""As in `12 : 6 = 2`."""


def _sizes(ratio: Ratio) -> list[Value] | None:
    """In one unit. None if they are of different kinds."""
    units = [term.unit for term in ratio if term.unit]
    values, scales = [term.value for term in ratio], [Fraction(1)] * len(ratio)
    if len(units) == len(ratio) and len({unit.factors for unit in units}) > 1:
        if len({unit.dimension for unit in units}) > 1:
            return None
        scales = [unit.size for unit in units]
    if not all(map(is_exact, values)):
        values, scales = list(map(inexact, values)), list(map(inexact, scales))
    return list(map(mul, values, scales))


@lru_cache(maxsize=128)
def _start(problem: AlgebraProblem) -> Ratio:
    try:
        found = ratios_in(problem.start, usual_conventions(problem))
    except UnreadError as error:
        raise UnusableError("start", say(error.message(problem.start))) from None
    if len(found) != 1:
        raise UnusableError("start", f"`form: {problem.form}` needs one ratio, such as `12 : 18`.")
    if (sizes := _sizes(found[0])) is None or any(size <= 0 for size in sizes):
        raise UnusableError("start", "The terms must be above 0, and their units of one kind.")
    if problem.form == "ratio" and not all(is_exact(recognised(size / sizes[0])) for size in sizes):
        raise UnusableError("start", "No whole numbers are in this ratio. Use `form: unit_ratio`.")
    return found[0]


def _objection(before: Ratio, after: Ratio) -> Message | None:
    old, new = _sizes(before), _sizes(after)
    if not old or not new or len(old) != len(new) or not new[0] or not old[0]:
        return note("ratio_unlike")
    for index, (a, b) in enumerate(zip(old, new, strict=True)):
        if not are_close(a / old[0], b / new[0]):
            return note("ratio_differs", index=index + 1, before=shown(a / old[0]), after=shown(b / new[0]))
    return None


def _shortfall(problem: AlgebraProblem, ratio: Ratio) -> tuple[str, Message] | None:
    values = [term.value for term in ratio]
    if len({term.unit.factors if term.unit else None for term in ratio}) > 1:
        return "unfinished", note("ratio_units")
    is_plain = all(is_plain_number(term.written) or not is_exact(term.value) for term in ratio)
    if problem.form == "unit_ratio":
        if values[0] != 1:
            return "unfinished", note("unit_ratio_wanted")
    elif not all(is_exact(value) and value.denominator == 1 for value in values):
        return "unfinished", note("whole_ratio_wanted")
    elif (shared := math.gcd(*map(int, values))) > 1:
        return "form", note("ratio_cancels", factor=shared)
    if not is_plain or ratio[0].unit:
        return "form", note("ratio_units") if is_plain else note("untidy", part=ratio_text(ratio))
    return None


def _arithmetic(line: Line, conventions: Conventions) -> tuple[CheckedLine, Finding | None]:
    """Of a line with no ratio, such as `12 ÷ 6 = 2` or `2 m = 200 cm`."""
    with suppress(UnreadError, UndecidedError):
        for claim in next(interpretations(line.text, conventions._replace(prose=True))).claims:
            sides = claim.meaning
            if (
                sides.op == "relation"
                and sides.name == "="
                and not sides.letters
                and not re.search(r"[a-zA-Z£€$]", line.text)
            ):
                found = equality(sides.args[0], sides.args[1], Domain())
                fault = None if found else evidence.false_calculation(line.number, sides, found)
                verdict = Verdict.INVALID if fault else Verdict.VALID
                return CheckedLine(Reading(line, latex(sides)), verdict, basis_of(found.proved)), fault
    return CheckedLine(Reading(line), Verdict.TEXT), None


@dataclass(slots=True)
class _Work:
    steps: list[tuple[int, Ratio]]
    """Each ratio with its line, from the question's onwards."""
    findings: list[Finding] = field(default_factory=list)
    has_progress: bool = False

    def judge(self, line: Line, conventions: Conventions) -> CheckedLine:
        try:
            ratios = ratios_in(line.text, conventions)
        except UnreadError as error:
            return CheckedLine(Reading(line, unread=True, notes=(error.message(line.text),)), Verdict.UNREAD)
        if not ratios or (len(ratios) == 1 and _DIVISION.search(line.text)):
            checked, fault = _arithmetic(line, conventions)
            self.findings += [fault] if fault else []
            self.has_progress |= checked.verdict is Verdict.VALID
            return checked
        rests_on = self.steps[-1][0]
        objections = [said for ratio in ratios if (said := self._step(line.number, ratio))]
        if objections:
            against = note("against_line", line=rests_on) if rests_on else note("against_question")
            self.findings.append(Finding("wrong_step", line.number, Basis.PROVED, (against, objections[0])))
        verdict = Verdict.INVALID if objections else Verdict.VALID
        return CheckedLine(Reading(line, typeset(ratios)), verdict, Basis.PROVED, (rests_on,))

    def _step(self, line: int, ratio: Ratio) -> Message | None:
        """What is wrong with it, unless it uses a wrong side calculation or starts again."""
        last_line, last = self.steps[-1]
        is_new = all(ratio_text(ratio) != ratio_text(earlier) for _, earlier in self.steps)
        self.steps.append((line, ratio))
        carries_slip = self.findings and (self.findings[-1].line or 0) > last_line
        if not carries_slip and (said := _objection(last, ratio)):
            if _objection(self.steps[0][1], ratio):
                return said
            self.findings = [replace(one, facts={"abandoned": "yes"}) for one in self.findings]
        self.has_progress |= is_new
        return None


def check(problem: AlgebraProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    work, conventions = _Work([(0, _start(problem))]), usual_conventions(problem)
    checked = tuple(
        work.judge(line, conventions)
        if admit(line.number)
        else CheckedLine(Reading(line), Verdict.UNDECIDED, notes=(note("gave_up"),))
        for line in lines
    )
    so_far = Check(checked, tuple(work.findings))
    return so_far if so_far.needs_review else _concluded(problem, so_far, work)


def _concluded(problem: AlgebraProblem, so_far: Check, work: _Work) -> Check:
    line, ratio = work.steps[-1]
    terms = (Result(name, ratio_text((term,)), line) for name, term in zip(_PLACES, ratio, strict=False))
    results = (Result("", ratio_text(ratio), line), *terms) if line else ()
    shortfall = _shortfall(problem, ratio)
    is_bare = len(so_far.lines) < 2 and len({ratio_text(one) for _, one in work.steps}) < 3
    if not work.has_progress and (shortfall or so_far.findings or not line):
        line, shortfall = 0, ("no_progress", note("no_progress" if so_far.lines else "empty"))
    elif not shortfall and problem.working == "required" and is_bare:
        shortfall = "missing_working", note("missing_working")
    ending = (Finding(shortfall[0], line or None, Basis.PROVED, (shortfall[1],)),) if shortfall else ()
    return Check(so_far.lines, so_far.findings + ending, results=results)


def preview(problem: AlgebraProblem, lines: Sequence[Line]) -> Preview:
    task = Reading(Line(0, problem.start), typeset([_start(problem)]))
    return Preview((task,), tuple(line.reading for line in check(problem, lines).lines))


def validate(problem: AlgebraProblem) -> Validation:
    _start(problem)
    return Validation()
