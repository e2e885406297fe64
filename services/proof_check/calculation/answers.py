"""Finds, among all the results of an answer, the one that the student gives for each target."""

from collections.abc import Sequence
from typing import NamedTuple

from services.proof_check.calculation import words
from services.proof_check.calculation.closeness import same
from services.proof_check.calculation.equations import follows
from services.proof_check.calculation.knowledge import NOTHING_KNOWN
from services.proof_check.calculation.ledger import Ledger, Result, Statement
from services.proof_check.calculation.matching import Match, is_true, match, repairs_for
from services.proof_check.calculation.setting import Setting, Target
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import compare
from stepmark.maths.tree import STATEMENTS, Node, all_of, relation


class Given(NamedTuple):
    """What the student gives for a target. Without a `match`, it is wrong or missing."""

    target: Target
    result: Result | None = None
    match: Match | None = None
    statement: Statement | None = None
    is_doubtful: bool = False

    @property
    def line(self) -> int | None:
        found = self.result or self.statement
        return found.line if found else None


def is_declared_answer(result: Result) -> bool:
    return bool(result.said & words.ANSWER_STEMS)


def names(setting: Setting, result: Result, name: str) -> bool:
    return setting.is_called(name, result.letter, result.said)


def standing(ledger: Ledger) -> list[Result]:
    """Without checks, remarks and rejected roots."""
    return [
        result
        for result in ledger.results
        if not (
            result.is_aside
            or result.is_rejected
            or (ledger.is_positive and result.value < 0 and len(result.rivals) > 1)
        )
    ]


def given_for(ledger: Ledger, target: Target) -> Given:
    if target.formula:
        return _formula_for(ledger, target, target.formula)
    setting, results = ledger.setting, standing(ledger)
    hits = [
        (one, found)
        for one in results
        if (found := match(setting, one, target)) and not _is_something_else(setting, one, target)
    ]
    others = [other for other in setting.targets if other is not target and other.values]
    rest = [
        one
        for one in results
        if not any(one is hit for hit, _ in hits)
        and not any(
            other.name == target.name or not names(setting, one, target.name)
            for other in others
            if match(setting, one, other)
        )
    ]
    named = [
        one
        for one in rest
        if names(setting, one, target.name) and (one.is_worked or not _is_copied(setting, one))
    ]
    if not hits:
        return Given(target, _likeliest_meant(setting, target, results, rest, named))
    hit = hits[-1][0]
    later = [one for one in rest if results.index(one) > results.index(hit) and one not in hit.rivals]
    # Working may be written out of order, with a number explained after its use.
    used = {part.value for line, part in ledger.used if line <= hit.line}
    later = [
        one for one in later if one.in_words or one in named or not one.is_worked or one.value not in used
    ]
    has_roots = any(other.name == target.name for other in others)
    overruling = [
        one
        for one in later
        if (
            one in named and not has_roots and not (one.line == hit.line and names(setting, hit, target.name))
        )
        or (not others and _overrules(setting, one, hit, target))
    ]
    if others and hit.line < results[-1].line:
        overruling += _stated_instead(setting, results, later)
    if overruling:
        return Given(target, overruling[-1])
    is_plain = not (hit.letter or hit.in_words or hit.said)
    is_doubtful = (
        not others and is_plain and any(one.line > hit.line and not _is_copied(setting, one) for one in later)
    )
    return Given(target, hit, _best(hits, rounds_last=bool(setting.accuracy)), is_doubtful=is_doubtful)


def _likeliest_meant(
    setting: Setting, target: Target, results: list[Result], rest: list[Result], named: list[Result]
) -> Result | None:
    """Where no result is right. `rest` are those that answer no other target, and `named` bear its name."""
    own = [one for one in rest if not _is_copied(setting, one)]
    if any(other is not target and other.values for other in setting.targets):
        # A result that goes into another target's answer is not meant for this one.
        answered = max((one.line for one in results if one not in rest), default=0)
        spoilt = [one for one in rest if repairs_for(setting, one, target)]
        meant = named or spoilt or [one for one in own if one.line >= answered]
    else:
        meant = named if named and named[-1].line >= (own or named)[-1].line else own or rest
    return meant[-1] if meant else None


def _stated_instead(setting: Setting, results: Sequence[Result], later: Sequence[Result]) -> list[Result]:
    """The wrong values in a closing line that sums up the other answers."""
    closing = [one for one in results if one.line == results[-1].line]
    if not any(match(setting, one, target) for one in closing for target in setting.targets):
        return []
    return [
        one
        for one in later
        if one in closing
        and one.in_words
        and not one.is_worked
        and not _is_copied(setting, one)
        and not any(is_true(setting, one, truth) for truth in setting.truths)
    ]


def _best(hits: Sequence[tuple[Result, Match]], *, rounds_last: bool) -> Match:
    """A unit or a rounding that is right anywhere counts, unless the last word on it is wrong."""
    matches = [found for _, found in hits]
    last = matches[-1]
    rounded = [found for result, found in hits if not rounds_last or result.line == hits[-1][0].line]
    unit = (
        last.unit
        if last.unit in ("wrong_unit", "not_converted")
        else min((one.unit for one in reversed(matches)), key=bool)
    )
    return Match(
        unit,
        min((one.rounding for one in reversed(rounded)), key=bool),
        min((one.form for one in matches), key=bool),
    )


def _is_copied(setting: Setting, result: Result) -> bool:
    """A number of the question, restated or reached again in a check."""
    return (
        result.value in setting.numbers
        and not is_declared_answer(result)
        and not (len(result.variants) > 1 and result.variants[-1].repairs)
    )


def _is_something_else(setting: Setting, result: Result, target: Target) -> bool:
    """The right number under the name of another quantity, or the question's own number in its own unit."""
    if (
        result.value in setting.numbers
        and not result.is_worked
        and not any(same(result.value, one) for one in target.values)
    ):
        return True
    if names(setting, result, target.name) or not target.name:
        return False
    return any(
        names(setting, result, truth.name)
        and not is_true(setting, result, truth)
        and (result.letter or len(setting.targets) > 1)
        and words.stems([result.letter]) <= words.stems([truth.name]) | {"age"}
        for truth in setting.truths
        if truth.name != target.name
    )


def _overrules(setting: Setting, later: Result, hit: Result, target: Target) -> bool:
    """Whether a wrong value after the right one is what the student hands in."""
    if later.line == hit.line and (later.in_words or hit.in_words or later.letter != hit.letter):
        return False
    if is_declared_answer(later) or repairs_for(setting, later, target):
        return True
    if _is_copied(setting, later) or is_declared_answer(hit):
        return False
    if any(names(setting, later, truth.name) for truth in setting.truths):
        return False
    if later.letter == hit.letter and later.letter:
        return True
    units = [unit.factors for unit in (hit.unit, later.unit, target.unit) if unit]
    if len(units) == 3 and units[0] != units[1] == units[2]:
        return True  # The right value is wrongly converted to the unit that is asked for.
    if names(setting, hit, target.name):
        return False
    if later.is_worked and not hit.is_worked and hit.value in setting.numbers:
        return True  # The right number was only one of those that went into the calculation.
    if hit.in_words:
        return False
    is_known = any(is_true(setting, later, truth) for truth in setting.truths)
    return (later.in_words and not (is_known and hit.letter)) or not (is_known or later.letter or hit.letter)


def _formula_for(ledger: Ledger, target: Target, formula: Node) -> Given:
    wanted = (
        formula.args[1]
        if formula.op == "relation" and formula.name == "=" and formula.args[0].op == "symbol"
        else formula
    )
    alike = [one for one in ledger.statements if _is_candidate(one.node, formula, wanted)]
    right = [one for one in alike if _is_equivalent(ledger, one.node, formula, wanted)]
    is_alone = len(ledger.setting.targets) == 1
    if right and (right[-1] is alike[-1] or not is_alone):
        return Given(target, match=Match(), statement=right[-1])
    return Given(target, statement=alike[-1] if alike else None)


def _is_candidate(node: Node, formula: Node, wanted: Node) -> bool:
    if (formula.op in STATEMENTS and formula.name != "=") != (node.op in STATEMENTS and node.name != "="):
        return False
    if formula.op in STATEMENTS and formula.name != "=":
        return node.letters == formula.letters and _is_solved(node) >= _is_solved(formula)
    is_defined = node.op == "relation" and node.args[0].op == "symbol" and node.name == "="
    return node.letters == formula.letters or (
        (node.args[1] if is_defined else node).letters == wanted.letters
        and (is_defined or node.op not in STATEMENTS)
    )


def _is_solved(inequality: Node) -> bool:
    return all(side.op == "symbol" or not side.letters for side in inequality.args)


def _is_equivalent(ledger: Ledger, node: Node, formula: Node, wanted: Node) -> bool:
    if formula.op in STATEMENTS and formula.name != "=":
        return compare(_as_conditions(formula), _as_conditions(node), Domain()).same
    if node.op not in STATEMENTS or (
        node.args[0].op == "symbol"
        and node.args[0].name not in wanted.letters
        and wanted.op not in STATEMENTS
    ):
        return wanted.op not in STATEMENTS and follows(
            NOTHING_KNOWN, relation(node.args[1] if node.op == "relation" else node, "=", wanted)
        )
    world = ledger.knowledge.world_of(formula) if formula.op == "relation" else None
    return bool(world and follows(world, node))


def _as_conditions(node: Node) -> Node:
    return all_of(
        *(relation(node.args[index], sign, node.args[index + 1]) for index, sign in enumerate(node.name))
    )
