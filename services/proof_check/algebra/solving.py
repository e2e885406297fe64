"""Judges a line that should keep the solutions of the line before."""

from contextlib import suppress
from dataclasses import replace

from services.proof_check.algebra import evidence
from services.proof_check.algebra.question import Question
from services.proof_check.algebra.remarks import is_false_root, true_remark
from services.proof_check.algebra.side_work import MAX_MISTAKES_CARRIED, swapped
from services.proof_check.algebra.work import Judged, Place, Step, Work, aside, stepped
from stepmark.maths.errors import UndecidedError
from stepmark.maths.forms import is_solved
from stepmark.maths.notation.vocabulary import CIRCULAR
from stepmark.maths.rounding import holds_roughly, loose_numbers, rounds_statement
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import Comparison, compare, solutions, survey
from stepmark.maths.tree import (
    FALSE,
    Node,
    all_of,
    any_of,
    calls,
    is_equation,
    only_equations,
    relation,
    relations,
    shape,
    walk,
)
from stepmark.maths.widening import is_recognised


def judge(question: Question, work: Work, step: Step, place: Place, *, approximate: bool) -> Judged:
    tip = work.tip
    direct = compare(tip.meant, step.meant, question.domain, question.subjects)
    if _follows(question, tip, step, direct):
        return _accept(question, work, tip, step, direct)
    judged = (
        _rounded(question, work, step, approximate=approximate)
        or _gathered(question, work, step)
        or _completed(question, work, step, place)
        or _other_case(question, work, step, direct)
        or _returned(question, work, step)
        or true_remark(question, work, step, direct, place)
        or _carried_mistake(question, work, step)
        or _from_wrong_end_points(question, work, step)
        or _principal_value(question, work, step, place)
    )
    return judged or _faulty(question, work, step, direct, place)


def _follows(question: Question, before: Step, after: Step, compared: Comparison) -> bool:
    if compared.same:
        return True
    if compared.meaningless:
        # A negative discriminant is a way of showing that there is no solution.
        return not compared.lost and any(part.name == "sqrt" for part in walk(after.meant))
    if only_equations(before.meant) != only_equations(after.meant) and compared.gained:
        return False
    return _drops_only_false_roots(question, before, compared) and _gains_are_recognised(
        question, before, after, compared
    )


def _drops_only_false_roots(question: Question, before: Step, compared: Comparison) -> bool:
    return all(is_false_root(question, before, point) for point in compared.lost)


def _gains_are_recognised(question: Question, before: Step, after: Step, compared: Comparison) -> bool:
    return all(is_recognised(before.meant, after.meant, point, question.domain) for point in compared.gained)


def _accept(question: Question, work: Work, before: Step, step: Step, compared: Comparison) -> Judged:
    step = replace(step, parent=before, partial=bool(compared.lost))
    repeats = is_solved(step.meant, question.unknowns) and shape(step.meant) == shape(before.meant)
    if repeats and before.line and not any(earlier.fault for earlier in before.path()):
        # Saying the one true root again concludes the matter.
        return stepped(work._replace(cases=()), step, compared.proved)
    return _in_case(work, step, compared.proved)


def _splits(step: Step) -> set[Step]:
    return {earlier for earlier in step.path() if earlier.partial}


def _in_case(work: Work, step: Step, proved: bool) -> Judged:
    """Keeps the ends of the cases that the step does not continue."""
    if not (own := _splits(step)):
        return stepped(work._replace(cases=()) if work.cases else work, step, proved)
    others, path = (*work.cases, work.tip), set(step.path())
    cases = tuple(
        end for end in others if end not in path and (_splits(end) - own or (end.is_wrong and step.partial))
    )
    return stepped(work._replace(cases=cases), step, proved)


def _rounded(question: Question, work: Work, step: Step, *, approximate: bool) -> Judged | None:
    allowed = approximate or question.accuracy is not None
    if not allowed and not any("." in part.name for part in walk(step.meant)):
        return None
    exact = next(earlier for earlier in work.tip.path() if not earlier.rounded)
    wholes = [split.parent for split in work.tip.path() if split.partial and split.parent]
    for before in dict.fromkeys((work.tip, exact, *wholes, *work.cases)):
        if not (loose := loose_numbers(step.meant, before.meant, whole=allowed)):
            continue
        compared = survey(before.meant, step.meant, question.domain, question.subjects)
        if step.meant != step.written and _is_each_family_met(question, step, compared, loose):
            # The two general solutions are searched to different distances, so their counts say nothing.
            compared = replace(compared, gained=compared.gained[:1])
        kept = rounds_statement(step.meant, compared, loose, question.domain)
        if kept is None:
            continue
        rounded = replace(step, parent=before, rounded=True, partial=bool(kept.lost))
        if not _drops_only_false_roots(question, before, kept):
            rounded = replace(rounded, fault=evidence.wrong_statement(question, before, step, kept))
        elif not allowed:
            rounded = replace(rounded, fault=evidence.rounded_after_equals(step.line))
        return _in_case(work, rounded, proved=False)
    return None


def _is_each_family_met(question: Question, step: Step, compared: Comparison, loose: list[Node]) -> bool:
    return all(
        any(holds_roughly(family, point, loose, question.domain) for point in compared.lost)
        for family in relations(step.meant)
    )


def _gathered(question: Question, work: Work, step: Step) -> Judged | None:
    """A line that lists the results of the cases, slips and all."""
    ends = (*work.cases, work.tip)
    if not work.cases or not any(
        earlier.is_wrong or earlier.rounded for end in ends for earlier in end.path()
    ):
        return None
    compared = compare(any_of(*(end.meant for end in ends)), step.meant, question.domain, question.subjects)
    return (
        stepped(work, replace(step, parent=work.tip, carries_slip=True), compared.proved)
        if compared.same
        else None
    )


def _completed(question: Question, work: Work, step: Step, place: Place) -> Judged | None:
    """A line that is the whole answer together with a part that is solved already."""
    tip = work.tip
    solved = [part for part in tip.meant.args if tip.meant.op == "or" and is_solved(part, question.unknowns)]
    wholes = [any_of(*solved, step.meant)] if 0 < len(solved) < len(tip.meant.args) else []
    if place.is_last and work.prepared:
        halves = [
            part for part in work.asides if is_solved(part, question.unknowns) and not only_equations(part)
        ]
        wholes += [all_of(half, step.meant) for half in halves[-2:]]
    for whole in wholes:
        compared = compare(tip.meant, whole, question.domain, question.subjects)
        if compared.same:
            return _in_case(work, replace(step, written=whole, meant=whole, parent=tip), compared.proved)
    return None


def _open_split(question: Question, work: Work) -> Step | None:
    """The line whose next case may be coming."""
    for step in work.tip.path():
        if step.partial or (step.is_wrong and is_solved(work.tip.meant, question.unknowns)):
            return step.parent
    return None


def _other_case(question: Question, work: Work, step: Step, direct: Comparison) -> Judged | None:
    if direct.shared and only_equations(step.meant):
        return None
    for end in work.cases:
        compared = compare(end.meant, step.meant, question.domain, question.subjects)
        if _follows(question, end, step, compared) and (compared.same or compared.shared):
            return _accept(question, work, end, step, compared)
    splits = (earlier.parent for earlier in work.tip.path() if earlier.partial)
    for whole in dict.fromkeys(filter(None, (_open_split(question, work), *splits))):
        compared = survey(whole.meant, step.meant, question.domain, question.subjects)
        possible = compared.shared or (
            not compared.gained and bool(step.meant.letters) and not compared.meaningless
        )
        if compared.lost and possible and _gains_are_recognised(question, whole, step, compared):
            if work.tip.is_wrong and _drops_only_false_roots(question, whole, compared):
                return None
            return _case_of(question, work, whole, step, compared)
    return None


def _case_of(question: Question, work: Work, whole: Step, step: Step, compared: Comparison) -> Judged:
    """The loss is held against it until the other cases turn up."""
    lost = [point for point in compared.lost if not is_false_root(question, whole, point)]
    fault = (
        evidence.wrong_statement(
            question, whole, step, Comparison(lost, (), compared.shared or compared.gained, compared.proved)
        )
        if lost
        else None
    )
    return _in_case(work, replace(step, parent=whole, partial=True, fault=fault), compared.proved)


def _returned(question: Question, work: Work, step: Step) -> Judged | None:
    for earlier in work.earlier()[1:]:
        with suppress(UndecidedError):
            compared = compare(earlier.meant, step.meant, question.domain, question.subjects)
            if compared.same or (not compared.lost and _follows(question, earlier, step, compared)):
                return _in_case(work, replace(step, parent=earlier), compared.proved)
    return None


def _carried_mistake(question: Question, work: Work, step: Step) -> Judged | None:
    """Follows through from a side calculation whose wrong result the line uses."""
    if step.meant == FALSE and work.side_faults and (work.side_faults[-1].line or 0) > work.tip.line:
        return stepped(work, replace(step, parent=work.tip, carries_slip=True))
    for wrong, right in work.mistaken[-MAX_MISTAKES_CARRIED:]:
        compared = compare(
            work.tip.meant, swapped(step.meant, wrong, right), question.domain, question.subjects
        )
        if compared.same:
            return stepped(work, replace(step, parent=work.tip, carries_slip=True), compared.proved)
    return None


def _from_wrong_end_points(question: Question, work: Work, step: Step) -> Judged | None:
    """Follows through from a slip in the equation that gives an inequality's end points."""
    parts = relations(step.meant)
    if not (work.prepared and work.tip.is_wrong and only_equations(work.tip.meant)) or only_equations(
        step.meant
    ):
        return None
    ends = any_of(*(relation(part.args[0], "=", part.args[1]) for part in parts))
    same = compare(work.tip.meant, ends, question.domain, question.subjects).same
    return stepped(work, replace(step, parent=work.tip, carries_slip=True), proved=False) if same else None


def _principal_value(question: Question, work: Work, step: Step, place: Place) -> Judged | None:
    """The angle that a calculator gives may lie outside the range, and the others are found from it."""
    if place.is_last or not question.problem.assume or not calls(work.tip.meant, CIRCULAR):
        return None
    if not is_equation(step.meant) or not is_solved(step.meant, question.unknowns):
        return None
    anywhere = Domain()
    points, loose = (
        solutions(work.tip.meant, anywhere),
        loose_numbers(step.meant, work.tip.meant, whole=False),
    )
    outside = (point for point in points if not question.domain.allows(point))
    fits = any(holds_roughly(step.meant, point, loose, anywhere) for point in outside)
    return aside(work._replace(prepared=True), step.meant, proved=False) if fits else None


def _faulty(question: Question, work: Work, step: Step, direct: Comparison, place: Place) -> Judged:
    tip = work.tip
    one_sign = calls(tip.meant, ["abs"]) and direct.gained and not is_solved(step.meant, question.unknowns)
    if (direct.shared or one_sign) and direct.lost and _gains_are_recognised(question, tip, step, direct):
        return _case_of(question, work, tip, step, direct)
    if only_equations(tip.meant) and not only_equations(step.meant) and work.asides and not place.is_last:
        raise UndecidedError
    whole = _open_split(question, work) if _splits(tip) and is_solved(tip.meant, question.unknowns) else None
    if whole and not direct.shared and any(split.fault for split in _splits(tip)):
        compared = survey(whole.meant, step.meant, question.domain, question.subjects)
        if compared.gained:
            fault = evidence.wrong_statement(question, whole, step, replace(compared, lost=()))
            return _in_case(work, replace(step, parent=whole, partial=True, fault=fault), compared.proved)
    if tip.line:
        direct = replace(
            direct, lost=[point for point in direct.lost if not is_false_root(question, tip, point)]
        )
    fault = evidence.wrong_statement(question, tip, step, direct)
    return _in_case(work, replace(step, parent=tip, fault=fault), direct.proved)
