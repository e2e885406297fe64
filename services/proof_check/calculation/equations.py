"""Judges a statement with letters against all that is established."""

from collections.abc import Sequence
from fractions import Fraction

from services.proof_check.algebra.evidence import note as algebra_note
from services.proof_check.calculation.amounts import loose_numbers
from services.proof_check.calculation.closeness import spoken
from services.proof_check.calculation.knowledge import (
    NOTHING_KNOWN,
    Fact,
    Form,
    World,
    as_node,
    balances,
)
from services.proof_check.calculation.ledger import Certainty, Ledger, Statement
from services.proof_check.calculation.quantities import numeric
from stepmark.maths.numbers import Point, as_fraction
from stepmark.maths.rounding import holds_roughly
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import Node, branches, relation, symbol, walk
from stepmark.wording import Message


def is_definition(equation: Node) -> bool:
    left, right = equation.args
    return left.op == "symbol" and bool(right.letters) and left.name not in right.letters


def follows(world: World, equation: Node, loose: Sequence[Node] = ()) -> bool:
    def holds(point: Point) -> bool:
        return balances(equation, point) or (bool(loose) and holds_roughly(equation, point, loose, Domain()))

    return all(any(map(holds, world.points(equation.letters, choice))) for choice in (0, 1))


def equate(ledger: Ledger, forms: Sequence[Form], *, is_step: bool, is_bound: bool = False) -> World | None:
    """Records the equation, and gives the world in which it follows. Only a step can be accused at once."""
    equation = forms[0].node
    if follows(NOTHING_KNOWN, equation):
        ledger.confirm()
        return NOTHING_KNOWN
    worlds = ledger.knowledge.worlds(equation.letters)
    own = [form.node for form in forms if not form.repairs][:4]
    exact = next((world for world in worlds if follows(world, equation)), None)
    found = (
        exact
        if exact and not exact.repairs
        else next(
            (
                world
                for world in worlds
                if any(follows(world, node, loose_numbers(ledger, node)) for node in own)
            ),
            None,
        )
    )
    slip = None
    if found:
        went_by(ledger, found)
    else:
        slip = suspicion(ledger, equation, worlds[0], is_step=is_step)
    if found is None or found is not exact:
        ledger.knowledge.facts.append(Fact(ledger.line, tuple(forms), slip, is_bound=is_bound))
    ledger.statements.append(Statement(ledger.line, equation, is_assumed=found is None))
    return found


def went_by(ledger: Ledger, world: World) -> None:
    """A line that follows only without a slip has gone back on it."""
    ledger.confirm(*(fact.line for fact in world.facts))
    for index in world.repairs:
        ledger.slips[index].is_undone = True
    ledger.knowledge.facts = [
        fact for fact in ledger.knowledge.facts if fact.slip not in world.repairs or fact.assigns
    ]


def suspicion(ledger: Ledger, equation: Node, world: World, *, is_step: bool) -> int | None:
    if ledger.knowledge.allows(world, equation) or is_definition(equation):
        keeps_side = any(one.node.args[:1] == equation.args[:1] for one in ledger.statements[-1:])
        return _restatement(ledger, equation) if is_step and (keeps_side or is_definition(equation)) else None
    if not world.facts:
        return None
    certain = is_step and _goes_on_from_last(ledger, equation, world)
    is_first = all(not fact.line for fact in world.facts) and not any(
        one.node.letters & equation.letters for one in ledger.statements
    )
    said = witness(ledger, equation, world)
    values = [value for letter in equation.letters for value in world.values(symbol(letter))]
    certainty = Certainty.CERTAIN if certain else Certainty.POSSIBLE
    kind = "wrong_setup" if is_first else "wrong_step"
    slip = ledger.slip(kind, certainty, said, _located(equation), values)
    ledger.slips[slip].may_follow_on = not certain
    return slip


def _goes_on_from_last(ledger: Ledger, equation: Node, world: World) -> bool:
    """Whether it can only be meant as the next step in solving the equation before it."""
    before = next(
        (
            one.node
            for one in reversed(ledger.statements)
            if one.line < ledger.line or one.node.args[0].op != "symbol"
        ),
        None,
    )
    if (
        before is None
        or before.op != "relation"
        or is_definition(before)
        or equation.letters & ledger.settled
    ):
        return False
    if any(
        fact.slip is not None and ledger.slips[fact.slip].certainty is not Certainty.CERTAIN
        for fact in world.facts
    ):
        return False
    if not all(world.values(symbol(letter)) for letter in equation.letters):
        return False
    is_pure = not any(fact.assigns or not fact.line for fact in world.facts)
    return before.letters == equation.letters or (is_pure and before.letters >= equation.letters)


def _restatement(ledger: Ledger, equation: Node) -> int | None:
    """`A = x(20 - x)` and then `A = 20x - 2x²`: brackets multiplied out wrongly."""
    before = ledger.statements[-1] if ledger.statements else None
    if not before or before.node.op != "relation" or before.node.letters != equation.letters:
        return None
    has_brackets = any(
        part.op in ("mul", "pow", "neg") and any(arg.op == "add" for arg in part.args)
        for part in walk(before.node)
    )
    solutions = ledger.knowledge.solved((before.node,))
    if not solutions or (
        is_definition(before.node) and (not has_brackets or before.node.args[0] != equation.args[0])
    ):
        return None
    world = World((Fact(before.line, (Form(before.node),)),), solutions, frozenset())
    certainty = Certainty.LIKELY if has_brackets else Certainty.POSSIBLE
    return ledger.slip("wrong_step", certainty, witness(ledger, equation, world), _located(equation))


def witness(ledger: Ledger, equation: Node, world: World) -> list[Message]:
    line = max((fact.line for fact in world.facts), default=0)
    if ledger.statements and line and ledger.statements[-1].node.letters & equation.letters:
        line = ledger.statements[-1].line
    point = _friendliest(ledger, equation, world)
    against = algebra_note("against_line", line=line) if line else algebra_note("against_question")
    return [against, *would_say(equation, point)]


def _friendliest(ledger: Ledger, equation: Node, world: World) -> Point:
    """Letters that are left free get small whole values, with which a student can check."""
    equations = tuple(fact.equation for fact in world.facts)
    for letter in sorted(equation.letters, key=lambda name: name == equation.args[0].name):
        for value in (2, 3) if not world.values(symbol(letter)) else ():
            more = (*equations, relation(symbol(letter), "=", as_node(Fraction(value))))
            if (solutions := ledger.knowledge.solved(more)) and not follows(
                tried := World((), solutions, frozenset()), equation
            ):
                equations, world = more, tried
                break
    return max(
        world.points(equation.letters), key=lambda point: all(point[name] > 0 for name in equation.letters)
    )


def would_say(equation: Node, point: Point) -> list[Message]:
    at = ", ".join(f"{name} = {spoken(as_fraction(point[name]))}" for name in sorted(equation.letters))
    left, right = (numeric(side, point) for side in branches(equation)[0].args)
    if left is None or right is None:
        return [algebra_note("lost", at=at)]
    return [
        algebra_note("lost", at=at),
        algebra_note("would_say", left=spoken(left), sign="=", right=spoken(right)),
    ]


def _located(equation: Node) -> Node:
    spans = [side.span for side in equation.args if side.span]
    return Node(
        equation.op,
        equation.args,
        equation.name,
        (min(s[0] for s in spans), max(s[1] for s in spans)) if len(spans) == 2 else None,
    )
