"""Where each kind of task ends: its final lines, the slips behind them, and what they lack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from services.proof_check.algebra import evidence
from services.proof_check.algebra.evidence import note, spoken
from services.proof_check.algebra.finish import Shortfall, expression_shortfall, statement_shortfall
from services.proof_check.algebra.letters import strangers
from services.proof_check.algebra.proofs import is_evident, proof_route
from services.proof_check.algebra.question import Mode, Question
from services.proof_check.algebra.remarks import is_false_root
from services.proof_check.algebra.simultaneous import is_determined, points_of, values_in
from services.proof_check.algebra.work import Step, Work, basis_of
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.forms import is_solved
from stepmark.maths.notation.vocabulary import CIRCULAR
from stepmark.maths.numbers import Point, is_exact
from stepmark.maths.rounding import holds_roughly, loose_numbers
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import holds, solutions, survey
from stepmark.maths.systems import cases
from stepmark.maths.tree import Node, all_of, any_of, calls, number, only_equations, relation, symbol


@dataclass(frozen=True, slots=True)
class Ending:
    ends: Sequence[Step]
    standing: Sequence[Step]
    """The steps on which the answer rests; a fault in any other was abandoned."""
    shortfall: Shortfall | None = None
    line: int = 0
    """Where the shortfall is."""
    findings: list[Finding] = field(default_factory=list)
    faults: Mapping[Step, Finding | None] = field(default_factory=dict)
    """What becomes of the faults of steps that turned out to be cases."""

    @property
    def is_finished(self) -> bool:
        return not self.shortfall or self.shortfall.kind == "form"


def ending(question: Question, work: Work) -> Ending:
    if question.mode is Mode.SIMULTANEOUS:
        return _of_system(question, work)
    if question.mode is Mode.SOLVING:
        return _of_solution(question, work)
    tip, path = work.tip, list(work.tip.path())
    if question.goal:
        route = proof_route(question, work)
        return Ending(
            (), route or path, None if route else Shortfall("unfinished", "not_proved", question.goal)
        )
    own_letters = tip.written.letters & (work.definitions.keys() | {f"d{name}" for name in work.definitions})
    if own_letters:
        return Ending([tip], path, Shortfall("unfinished", "letters_left", symbol(min(own_letters))))
    shortfall = expression_shortfall(question, tip.written if tip.line else tip.meant)
    if tip.implied and shortfall and shortfall.kind == "form":
        shortfall = None
    findings = []
    is_unfinished = shortfall and shortfall.kind == "unfinished"
    if question.up_to_constant and not strangers(tip.meant, question) and not is_unfinished:
        findings.append(Finding("missing_constant", tip.line, Basis.PROVED, (note("missing_constant"),)))
    return Ending([tip], path, shortfall, tip.line, findings)


def _of_solution(question: Question, work: Work) -> Ending:
    ends = [*work.cases, work.tip]
    standing = list(dict.fromkeys(step for end in ends for step in end.path()))
    faults = _faults_of_cases(question, work)
    if question.problem.task == "prove":
        unproved = (
            None if is_evident(work.tip.meant) else Shortfall("unfinished", "not_evident", work.tip.meant)
        )
        return Ending((), standing, unproved, faults=faults)
    alive = [
        end
        for end in ends
        if end is work.tip or is_solved(end.written, question.unknowns) or _has_roots(question, end)
    ]
    if (
        len(alive) > 1
        and not is_solved(work.tip.written, question.unknowns)
        and not _has_roots(question, work.tip)
    ):
        alive.pop()
    shortfalls = [(found, end.line) for end in alive if (found := statement_shortfall(question, end.written))]
    shortfall, line = max(shortfalls, key=lambda pair: pair[0].kind, default=(None, 0))
    finished = not shortfall or shortfall.kind == "form"
    extras = [extra for end in alive if finished and (extra := _extra_root(question, work, end))]
    return Ending(alive, standing, shortfall, line, extras[:1], faults)


def _has_roots(question: Question, step: Step) -> bool:
    return bool(solutions(step.meant, question.domain, question.subjects))


def _faults_of_cases(question: Question, work: Work) -> dict[Step, Finding | None]:
    """A case loses nothing if the other cases make up the rest. If they do not, the first one is charged."""
    parts = [step for step in work.steps if step.partial]
    faults: dict[Step, Finding | None] = {}
    for step in parts:
        if not step.fault or not step.parent or (step.is_wrong and _gains(question, step)):
            continue
        related = {*step.path(), *(other for other in work.steps if step in other.path())}
        others = [
            other for other in work.steps if other not in related and _is_sibling(question, other, step)
        ]
        if not others:
            if _is_principal_value(question, work, step):
                faults[step] = None
            continue
        compared = survey(step.parent.meant, any_of(step.meant, *(o.meant for o in others)), question.domain,
                          question.subjects)  # fmt: skip
        lost = [
            p
            for p in compared.lost
            if not is_false_root(question, step.parent, p) and not _rounds_to(question, [step, *others], p)
        ]
        excused = any(
            other.line < step.line or (other.is_wrong and _gains(question, other)) for other in others
        )
        remaining = replace(compared, lost=lost, gained=())
        faults[step] = (
            None if excused or not lost else evidence.wrong_statement(question, step.parent, step, remaining)
        )
        if faults[step] is None and step.rounded and question.accuracy is None:
            faults[step] = evidence.rounded_after_equals(step.line)
    return faults


def _is_principal_value(question: Question, work: Work, step: Step) -> bool:
    """One angle is found first, and the others from it."""
    later = (other for other in work.steps if other.line > step.line and other.parent is step.parent)
    return calls(question.start, CIRCULAR) and not step.is_wrong and any(not other.fault for other in later)


def _is_sibling(question: Question, other: Step, step: Step) -> bool:
    """Whether `other` is another case, rather than a return to the whole."""
    if other.partial or other.parent is not step.parent:
        return other.partial
    if other.line < step.line:
        return other.is_wrong
    return not other.fault and not survey(step.meant, other.meant, question.domain, question.subjects).shared


def _gains(question: Question, step: Step) -> bool:
    return bool(
        step.parent and survey(step.parent.meant, step.meant, question.domain, question.subjects).gained
    )


def _rounds_to(question: Question, steps: Sequence[Step], point: Point) -> bool:
    rounded = (step.meant for step in steps if step.rounded)
    return any(
        holds_roughly(line, point, loose_numbers(line, question.start, whole=True), question.domain)
        for line in rounded
    )


def _extra_root(question: Question, work: Work, end: Step) -> Finding | None:
    since = end.since_slip()
    exact = next((step.parent for step in reversed(since) if step.rounded and step.parent), end)
    anchor = since[-1].meant
    if len(since) == 1 or (end.rounded and end.partial):
        return None
    # Roots outside the assumptions are extra; an inequality is understood to lie within them.
    domain = Domain(imaginary=question.domain.imaginary) if only_equations(end.meant) else question.domain
    if domain != question.domain and len(end.meant.letters) > 1:
        domain = question.domain
    kept = all_of(exact.meant, *(Node("not", (statement,)) for statement in work.rejected))
    compared = survey(anchor, kept, domain, question.subjects)
    outside = [point for point in compared.shared if not question.domain.allows(point)]
    if not is_solved(exact.meant, question.unknowns):
        outside = []
    gained = [point for point in compared.gained if not _is_beyond_formula(question, anchor, point)]
    if not gained and not outside:
        return None
    entry = "extra_solution" if gained else "outside_assumptions"
    return _about("extra_solution", end.line, entry, (gained or outside)[0])


def _is_beyond_formula(question: Question, anchor: Node, point: Point) -> bool:
    """A rearranged formula may give a value for constants for which the original has no solution at all."""
    if len(point) == 1:
        return False
    constants = [name for name in point if name not in question.subjects]
    if not question.subjects:
        return True
    fixed = all_of(
        *(relation(symbol(name), "=", number(point[name])) for name in constants if is_exact(point[name]))
    )
    return not solutions(anchor, Domain(fixed, question.domain.imaginary), question.subjects)


def _of_system(question: Question, work: Work) -> Ending:
    unknowns, tip = question.unknowns, work.tip
    steps = list(work.steps[1:])
    if not is_determined(question) or tip.meant.op == "truth":
        solved = tip.meant.op == "truth" or (tip.line and is_solved(tip.written, unknowns))
        return Ending([tip], steps, None if solved else statement_shortfall(question, tip.written), tip.line)
    giving = [step for step in steps if all(values_in(case, unknowns) for case in cases(step.written))]
    latest = {name: step for step in giving for name in values_in(cases(step.written)[0], unknowns)}
    if missing := [name for name in unknowns if name not in latest]:
        return Ending([], steps, Shortfall("unfinished", "value_missing", symbol(missing[0])))
    ends = list(dict.fromkeys(latest.values()))
    true = points_of(question, question.start)
    right = all(
        any(holds(end.meant, point, question.domain) for point in true) and not end.fault for end in ends
    )
    standing = [step for step in steps if step in ends or not (right and step.fault)]
    shortfall, line = next(
        ((found, end.line) for end in ends if (found := statement_shortfall(question, end.written))),
        (None, 0),
    )
    if work.systems and not right:
        return Ending(ends, standing, shortfall, line)
    return Ending(
        ends, standing, shortfall, line, _extra_pair(question, tip), _lost_pair(question, giving, steps)
    )


def _extra_pair(question: Question, tip: Step) -> list[Finding]:
    if tip.rounded or any(
        len(values_in(case, question.unknowns)) < len(question.unknowns) for case in cases(tip.meant)
    ):
        return []
    extra = [
        point for point in points_of(question, tip.meant) if not holds(question.start, point, question.domain)
    ]
    return [_about("extra_solution", tip.line, "extra_solution", point) for point in extra[:1]]


def _about(kind: str, line: int, entry: str, point: Point) -> Finding:
    return Finding(kind, line, basis_of(all(map(is_exact, point.values()))), (note(entry, at=spoken(point)),))


def _lost_pair(
    question: Question, giving: Sequence[Step], steps: Sequence[Step]
) -> dict[Step, Finding | None]:
    """A solution is lost if some unknown's value in it is never given."""
    for point in points_of(question, question.start):
        fitting = [
            s for s in giving if holds(s.meant, point, question.domain) or _rounds_to(question, [s], point)
        ]
        given = {name for step in fitting for name in step.meant.letters}
        culprit = next((s for s in steps if s.partial and not holds(s.meant, point, question.domain)), None)
        if culprit and not given >= set(question.unknowns):
            return {culprit: _about("lost_solution", culprit.line, "dropped_pair", point)}
    return {}
