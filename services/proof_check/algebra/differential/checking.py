"""Goes through a solution line by line, and tests the last against the initial values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from services.proof_check.algebra.checking import reason_to_stop
from services.proof_check.algebra.differential import claims, solutions
from services.proof_check.algebra.differential.curves import freedom, identity_miss
from services.proof_check.algebra.differential.equation import MAX_ORDER, Equation, equation_of
from services.proof_check.algebra.differential.work import Work
from services.proof_check.algebra.evidence import note
from services.proof_check.algebra.reading import ReadLine, read_line
from services.proof_check.subject import Admit, admit_all
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Line, Preview, Reading, Verdict
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.forms import solved_value
from stepmark.maths.notation import Interpretation, Role, latex, plain
from stepmark.maths.numbers import shown
from stepmark.maths.tree import Node, branches, substitute
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.carrying import Result
from stepmark.problems.faults import Fault, Validation

_NAMED_PART = re.compile(
    r"^\W*(?:(C\.?F|[Cc]omplementary function)|P\.?I|[Pp]articular integral)\b\.?"
    r"\s*(?::|is|=|(?=\w\s*=))\s*(?:(?![kmrλ])\w(?:_?[chp])?\s*=(?!>))?"
)
"""`CF: y =` or `Particular integral is`. The group tells the first kind."""
_EQUATION_FIRST = re.compile(r"(?:(?![a-z]{3})[^=,;])+=(?!>)")
"""An equals sign before any word or comma."""
_GENERAL = re.compile(r"^\W*G\.S\b\.?:?|= ?CF ?\+ ?PI ?(?==)")
"""`G.S.:`, or the middle of `y = CF + PI = …`."""
_TRIAL = re.compile(r"(?i)\b(?:try|trial|guess|ansatz)\b")
_CALCULUS = re.compile(r"∫|int|/|frac|d[yuv(]")
_FACTOR = re.compile(r"\bI\.?F\b\.?(?=\s*[=:])\s*[=:]|\b[Ii]ntegrating factor\s*(?:is|=|:(?!\s*\w\s*=))")
"""`IF =` or `integrating factor is`."""
_BEFORE_E = re.compile(r"(?<=[A-Za-z])(?=e[\^⁻²³ˣᵗ])")
"""Or `Be^x` would open with a word."""


def _read(equation: Equation, line: Line) -> ReadLine:
    text = _GENERAL.sub("", line.text)
    text = re.sub(rf"(?<![A-Za-z]){equation.function}([chp])(?![a-z])", rf"{equation.function}_\1", text)
    if not _CALCULUS.search(text):
        # With no other differential in sight, the d of `c + dx` is a constant.
        text = re.sub(rf"(?<![a-z])d(?={equation.variable}\b)", "d*", text)
    text = _with_parts_named(equation.function, text)
    text = _BEFORE_E.sub(" ", _FACTOR.sub("I =", text.removeprefix("At ")))
    return read_line(replace(line, text=text), equation.conventions)._replace(line=line)


def _with_parts_named(function: str, text: str) -> str:
    """With y_c and y_p for the words and initials that stand for them."""
    if found := _NAMED_PART.match(text):
        part, rest = f"{function}_{'c' if found[1] else 'p'} = ", text[found.end() :]
        if found[0].rstrip().endswith(("=", "is")) or not _EQUATION_FIRST.match(rest):
            text = part + rest
        else:
            # The label is that of the working, as in `CF: m + 2 = 0, so y = …`.
            text = re.sub(rf"(?<=[a-z,>⇒] ){function} ?= ?", part, rest)
    text = re.sub(r"\bCF ?\+ ?PI\b", f"{function}_c + {function}_p", text)
    return re.sub(r"\b(?:(CF)|PI)(?= ?=[^>])", lambda one: f"{function}_{'c' if one[1] else 'p'}", text)


def _judged(before: Work, reading: Interpretation) -> tuple[Work, Verdict]:
    work = replace(before)
    for claim in reading.claims:
        trial = replace(work)
        try:
            claims.judge(trial, claim)
        except (UndecidedError, UndefinedError, RecursionError):
            if claim.role is not Role.MENTION:
                return before, Verdict.UNDECIDED
            continue
        is_aside = claim.role in (Role.MENTION, Role.REJECTION) and not work.is_last
        work = work if is_aside and len(trial.faults) > len(work.faults) else trial
    work.faults = work.faults[: len(before.faults) + 1]
    if len(work.faults) > len(before.faults):
        return work, Verdict.INVALID
    return work, Verdict.VALID if work.confirmed > before.confirmed else Verdict.TEXT


def _best(work: Work, entry: ReadLine) -> tuple[Work, Verdict, Interpretation]:
    tried = []
    for reading in entry.readings:
        tried.append((*_judged(work, reading), reading))
        if tried[-1][1] is Verdict.VALID or tried[0][1] is Verdict.TEXT:
            return tried[-1]
    return tried[0]


def _checked(before: Work, entry: ReadLine, *, after_gap: bool) -> tuple[Work, CheckedLine]:
    text = entry.line.text
    announced = replace(
        before, names_factor=bool(_FACTOR.search(text)), names_trial=bool(_TRIAL.search(text))
    )
    work, verdict, taken = _best(announced, entry)
    reading = entry.shown(taken)
    if verdict is Verdict.INVALID and after_gap:
        work.faults = before.faults
        return work, CheckedLine(reading, Verdict.UNDECIDED, notes=(note("after_gap"),))
    if verdict is Verdict.UNDECIDED:
        return work, CheckedLine(reading, verdict, notes=(note("undecided"),))
    if verdict is Verdict.TEXT:
        return work, CheckedLine(reading, verdict)
    return work, CheckedLine(reading, verdict, Basis.SAMPLED, (0,))


def check(problem: AlgebraProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    equation = equation_of(problem)
    read = [_read(equation, line) for line in lines]
    work, checked = _gone_through(Work(equation), read, admit)
    if solutions.ends_homogeneous(work):
        work, checked = _gone_through(Work(equation, may_be_in_parts=False), read, admit)
    so_far = Check(tuple(checked), work.faults)
    try:
        if not admit(0):
            raise UndecidedError
        return so_far if so_far.needs_review else _concluded(work, so_far)
    except (UndecidedError, UndefinedError, RecursionError):
        return replace(so_far, doubts=(note("ending_undecided"),))


def _gone_through(work: Work, read: Sequence[ReadLine], admit: Admit) -> tuple[Work, list[CheckedLine]]:
    last = max((entry.line.number for entry in read if entry.usual.claims), default=0)
    checked: list[CheckedLine] = []
    troubles = 0
    for entry in read:
        work.line, work.is_last = entry.line.number, entry.line.number == last
        if not entry.usual.claims:
            line = CheckedLine(entry.shown(), Verdict.UNREAD if entry.failure else Verdict.TEXT)
        elif excuse := reason_to_stop(entry, troubles, admit):
            line = CheckedLine(entry.shown(), Verdict.UNDECIDED, notes=(excuse,))
        else:
            after_gap = bool(checked) and checked[-1].verdict in (Verdict.UNDECIDED, Verdict.UNREAD)
            work, line = _checked(work, entry, after_gap=after_gap)
        troubles += line.verdict in (Verdict.INVALID, Verdict.UNDECIDED)
        checked.append(line)
    return work, checked


def _concluded(work: Work, so_far: Check) -> Check:
    solution = work.solution
    if solution and work.constants and work.constants.is_complete:
        solution = substitute(solution, work.constants.values)
    lacking = list(_shortfalls(work, solution))
    if not work.has_progress:
        lacking = [
            Finding("no_progress", None, Basis.PROVED, (note("no_progress" if so_far.lines else "empty"),))
        ]
    elif work.equation.problem.working == "required" and work.confirmed + len(work.faults) < 2:
        lacking.append(
            Finding("missing_working", work.solution_line, Basis.PROVED, (note("missing_working"),))
        )
    wrong = {one.line for one in lacking if one.kind == "wrong_step"}
    if wrong and work.confirmed < 2:
        lacking.append(Finding("no_progress", None, Basis.PROVED, (note("no_progress"),)))
    lines = (
        replace(one, verdict=Verdict.INVALID) if one.reading.line.number in wrong else one
        for one in so_far.lines
    )
    solved = solution and solved_value(solution, [work.equation.function])
    results = (Result(solved[0], plain(solved[1]), work.solution_line),) if solved else ()
    return Check(tuple(lines), (*work.faults, *lacking), results=results)


def _shortfalls(work: Work, solution: Node | None) -> Iterator[Finding]:
    equation = work.equation

    def found(kind: str, key: str, **values: object) -> Finding:
        return Finding(kind, work.solution_line or None, Basis.SAMPLED, (note(key, **values),))

    if solution is None:
        key = "particular_missing" if work.solution_line else "function_missing"
        yield found("unfinished", key, part=equation.function)
        return
    explicit = solved_value(solution, [equation.function])
    constants = solution.letters - equation.letters
    if not explicit and equation.problem.unknowns:
        yield found("unfinished", "not_solved")
    wanted = equation.order - len(equation.conditions)
    given = freedom(equation, explicit[1]) if explicit else min(len(constants), 1)
    if given > wanted:
        yield found("unfinished", "constants_left")
    elif given < wanted and not (work.faults and given):
        kind = "missing_constant" if equation.order == 1 else "lost_solution"
        yield found(kind, "constants_missing", wanted=wanted, given=given)
    elif equation.conditions and not _carries_constants(work):
        for branch in branches(solution):
            for condition, gap in zip(equation.conditions, equation.unmet(branch), strict=True):
                if miss := identity_miss(equation, gap):
                    stated = equation.spoken(condition)
                    kind = "extra_solution" if branch is not solution else "wrong_step"
                    if not any(fault.line == work.solution_line for fault in work.faults):
                        fault = found(kind, "initial_value_fails", part=stated, gap=shown(abs(miss.gap)))
                        # Work that never had a constant went wrong where it first did without one.
                        is_early = kind == "wrong_step" and not (work.general or work.faults)
                        yield replace(fault, line=work.first_solution_line) if is_early else fault
                    return


def _carries_constants(work: Work) -> bool:
    """Whether a slip in finding the constants has been charged already."""
    return bool(work.faults and work.constants and work.constants.has_slipped)


def preview(problem: AlgebraProblem, lines: Sequence[Line]) -> Preview:
    equation = equation_of(problem)
    task = (
        Reading(Line(0, text), latex(tree))
        for text, tree in zip((problem.start, *problem.initial), equation.written, strict=True)
    )
    return Preview(tuple(task), tuple(_read(equation, line).shown() for line in lines))


def validate(problem: AlgebraProblem) -> Validation:
    equation = equation_of(problem)
    faults = []
    if any(name.count("'") > MAX_ORDER for name in equation.gap.letters):
        faults.append(Fault("start", f"The order of a differential equation may be up to {MAX_ORDER}."))
    else:
        identity_miss(equation, equation.highest(equation.gap))
    places = [(one.order, one.place) for one in equation.conditions]
    if (
        len(places) > equation.order
        or len(set(places)) < len(places)
        or any(order >= equation.order for order, _ in places)
    ):
        faults.append(
            Fault(
                "initial",
                f"Give up to {equation.order} different values, of derivatives below the highest.",
            )
        )
    if problem.unknowns not in ((), (equation.function,)):
        faults.append(
            Fault("for", f"The unknown function is `{equation.function}`. Name that, or remove `for`.")
        )
    return Validation(tuple(faults))
