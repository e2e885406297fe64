"""Names the misconception that turns one line into the next, where there is one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import yaml

from services.proof_check.algebra.question import Question
from stepmark.maths.calculus import resolved
from stepmark.maths.equality import Difference, equality, slope
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.notation import Conventions, read
from stepmark.maths.numbers import are_close
from stepmark.maths.patterns import Bindings, filled, matches, places, put
from stepmark.maths.solutions import Comparison, compare, holds
from stepmark.maths.tree import Node, add, has, literal, mul, neg, rewrite, size, symbols, walk

_MAX_SIZE = 120
_MAX_GUESSES = 200


@dataclass(frozen=True, slots=True)
class Rule:
    misconception: str
    before: Node
    after: Node
    negative: str
    """A letter that must match a negative number."""

    def applies(self, bound: Bindings) -> bool:
        return not self.negative or (literal(bound[self.negative]) or 0) < 0


@cache
def rules() -> tuple[Rule, ...]:
    source = Path(__file__).with_name("misconceptions.yaml").read_bytes()
    table = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))  # noqa: S506 - builds strings only
    return tuple(_rule(name, text) for name, texts in table.items() for text in texts)


def _rule(misconception: str, text: str) -> Rule:
    change, _, negative = text.partition(" if negative ")
    before, after = (read(side, Conventions(natural_log=True)) for side in change.split(" → "))
    return Rule(misconception, before, after, negative)


@cache
def _rules_for(op: str) -> list[Rule]:
    return [rule for rule in rules() if rule.before.op == op or (rule.before.op, op) == ("mul", "neg")]


def _guesses(before: Node) -> Iterator[tuple[str, Node]]:
    """What each misconception would make of the line, in the order of the catalogue."""
    if size(before) > _MAX_SIZE:
        return
    sites = [site for stage in _unfoldings(before) for site in places(stage)]
    candidates = [(rule, site) for site in sites for rule in _rules_for(site[0].op)]
    order = {id(rule): index for index, rule in enumerate(rules())}
    for rule, (part, path, whole) in sorted(candidates, key=lambda pair: order[id(pair[0])]):
        for bound in filter(rule.applies, matches(rule.before, part, {})):
            yield rule.misconception, put(whole, path, filled(rule.after, bound))


def _unfoldings(node: Node) -> Iterator[Node]:
    """The line, and then the line with d/dx and ∫ taken one level further in each time."""
    for _ in range(4):
        yield node
        if not has(node, "derivative", "integral") or node == (node := rewrite(node, _unfolded)):
            return


def _unfolded(node: Node) -> Node:
    if node.op not in ("derivative", "integral"):
        return node
    body, variable, *_ = node.args

    def inside(part: Node) -> Node:
        return node.with_args((part, *node.args[1:]))

    if body.op in ("add", "neg"):
        return add(*map(inside, body.args)) if body.op == "add" else neg(inside(body.args[0]))
    varying = [i for i, factor in enumerate(body.args) if variable.name in symbols(factor)]
    if body.op == "mul" and (node.op == "derivative" or len(varying) == 1):
        return add(*(mul(*body.args[:i], inside(body.args[i]), *body.args[i + 1 :]) for i in varying))
    return node


def diagnose_expression(
    question: Question, before: Node, after: Node, seen: Difference, *, slopes: bool
) -> str:
    if seen.after is None or any(part.op == "integral" and len(part.args) > 2 for part in walk(before)):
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


def diagnose_statement(question: Question, before: Node, after: Node, compared: Comparison) -> str:
    expected = [(point, True) for point in compared.gained[:1]] + [
        (point, False) for point in compared.lost[:1]
    ]
    if compared.meaningless or not (compared.gained or compared.shared):
        return ""
    for misconception, guess in islice(_guesses(before), _MAX_GUESSES):
        with suppress(UndecidedError):
            promising = all(bool(holds(guess, point, question.domain)) == truth for point, truth in expected)
            if promising and compare(guess, after, question.domain, question.subjects).same:
                return misconception
    return ""
