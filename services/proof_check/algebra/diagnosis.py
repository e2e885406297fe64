"""Names the misconception that turns one line into the next, where there is one."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import islice
from pathlib import Path

from services.proof_check.algebra.question import Question
from services.proof_check.algebra.work import Step
from stepmark.maths.calculus import resolved, unfoldings
from stepmark.maths.equality import Difference, equality, slope
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.notation import read
from stepmark.maths.numbers import are_close
from stepmark.maths.rewrite_rules import Bindings, filled, head, matches, needed_ops, places, put
from stepmark.maths.solutions import Comparison, compare, holds
from stepmark.maths.tree import Node, literal, size, walk
from stepmark.tables import read_table

_MAX_SIZE = 120
_MAX_GUESSES = 200
LOSING = frozenset({"one_square_root", "one_case_of_modulus", "divided_by_unknown", "root_of_square"})
"""Any other misconception is a wrong step, even where by chance it keeps some of the solutions."""


@dataclass(frozen=True)
class Rule:
    misconception: str
    pattern: Node
    head: str
    needs: frozenset[str]
    result: str
    negative: str
    """A letter that must match a negative number."""

    @cached_property
    def replacement(self) -> Node:
        """Read only once the pattern has matched, which shortens start-up."""
        return read(self.result)

    def applies(self, bound: Bindings) -> bool:
        if self.misconception == "product_rule" and not (bound["u"].letters and bound["v"].letters):
            return False  # A number times a function needs no such rule.
        return not self.negative or (literal(bound[self.negative]) or 0) < 0


@cache
def rules() -> tuple[Rule, ...]:
    table = read_table(Path(__file__).with_name("misconceptions.yaml"))
    return tuple(_rule(name, text) for name, texts in table.items() for text in texts)


def _rule(misconception: str, text: str) -> Rule:
    change, _, negative = text.partition(" if negative ")
    pattern, result = change.split(" → ")
    tree = read(pattern)
    return Rule(misconception, tree, head(tree), needed_ops(tree), result, negative)


@lru_cache(maxsize=512)
def _rules_for(ops: frozenset[str], first: frozenset[str]) -> list[Rule]:
    """Those that can match in a tree made of `ops`."""
    usable = (rule for rule in rules() if rule.needs <= ops)
    return sorted(usable, key=lambda rule: rule.misconception not in first)


def _guesses(step: Step, likely: frozenset[str] = frozenset()) -> Iterator[tuple[str, Node]]:
    """What each misconception would make of the line: first the likely and those seen already."""
    if size(step.meant) > _MAX_SIZE:
        return
    sites, ops = defaultdict(list), step.meant.ops
    for stage in unfoldings(step.meant):
        ops |= stage.ops
        for site in places(stage):
            for key in {site[0].op, head(site[0])}:
                sites[key].append(site)
    sites["mul"] += sites["neg"]
    seen = likely | {earlier.fault.cause for earlier in step.path() if earlier.fault}
    for rule in _rules_for(ops, seen):
        for part, path, whole in sites.get(rule.head, ()):
            if rule.needs <= part.ops:
                for bound in filter(rule.applies, matches(rule.pattern, part, {})):
                    yield rule.misconception, put(whole, path, filled(rule.replacement, bound))


def diagnose_expression(
    question: Question, before: Step, after: Node, seen: Difference, *, slopes: bool
) -> str:
    if seen.after is None or any(part.op == "integral" and len(part.args) > 2 for part in walk(before.meant)):
        return ""

    def measured(node: Node) -> Node:
        return slope(node, question.conventions.variable) if slopes else resolved(node)

    evaluator = Evaluator(imaginary=question.domain.imaginary)
    for misconception, guess in islice(_guesses(before), _MAX_GUESSES):
        with suppress(UndecidedError, UndefinedError):
            promising = are_close(evaluator.value(measured(guess), seen.point), seen.after)
            if promising and equality(measured(guess), measured(after), question.domain):
                return misconception
    return ""


def _is_what_was_written(question: Question, guess: Node, after: Node) -> bool:
    """Wherever the guess has a meaning, since combining logarithms may widen that."""
    compared = compare(guess, after, question.domain, question.subjects)
    return (
        not compared.lost
        and all(holds(guess, point, question.domain) is None for point in compared.gained[:3])
        and bool(compared.same or compared.shared)
    )


def diagnose_statement(question: Question, before: Step, after: Node, compared: Comparison) -> str:
    expected = (
        [(point, True) for point in compared.gained[:2]]
        + [(point, False) for point in compared.lost[:2]]
        + [(point, True) for point in compared.shared[:1]]
    )
    if compared.meaningless or not expected or not (compared.gained or compared.shared):
        return ""
    for misconception, guess in islice(
        _guesses(before, frozenset() if compared.gained else LOSING), _MAX_GUESSES
    ):
        with suppress(UndecidedError):
            promising = all(truth == bool(holds(guess, point, question.domain)) for point, truth in expected)
            if promising and _is_what_was_written(question, guess, after):
                return misconception
    return ""
