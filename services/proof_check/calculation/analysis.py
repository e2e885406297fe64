"""Judges what is not an equation to solve: functions, derivatives, integrals, distributions, inequalities."""

from fractions import Fraction

from services.proof_check.algebra.evidence import false_calculation
from services.proof_check.algebra.evidence import note as algebra_note
from services.proof_check.calculation import chance
from services.proof_check.calculation.amounts import amounts
from services.proof_check.calculation.closeness import near, spoken
from services.proof_check.calculation.equations import equate
from services.proof_check.calculation.ledger import Certainty, Ledger, Statement, note
from services.proof_check.calculation.meanings import derived, is_function
from services.proof_check.calculation.quantities import bare, numeric, units_in
from stepmark.maths.equality import are_equal, equality, slope
from stepmark.maths.notation import plain
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import holds
from stepmark.maths.tree import ZERO, Node, is_indefinite, relation, symbol, walk


def take_law(ledger: Ledger, name: str, written: Node) -> None:
    """Of `X ~ B(10, 0.3)`. Under the problem's own letter, another distribution is a wrong set-up."""
    law, given = written.with_args(map(bare, written.args)), ledger.setting.meanings.laws
    if not chance.is_law(law):
        return
    ledger.meanings.laws[name] = law
    family = chance.FAMILIES[law.name]
    for letter, true in given.items():
        if chance.FAMILIES[true.name] != family or true.letters or law.letters:
            continue
        wanted, own = ([numeric(arg) or Fraction(0) for arg in one.args] for one in (true, law))
        # Some books put the standard deviation where others put the variance.
        spreads = (own[-1], own[-1] ** 2) if family == "N" else own[-1:]
        if wanted[0] == own[0] and any(near(wanted[-1], one, Fraction(1, 100)) for one in spreads):
            ledger.meanings.laws[name] = true
            ledger.confirm(0)
        elif name == letter and own != [wanted[0], 1 - wanted[-1]]:
            said = note("other_law", law=plain(true).lstrip("~"))
            ledger.slip("wrong_setup", Certainty.LIKELY, [said], written)


def without_calculus(ledger: Ledger, members: list[Node], *, is_step: bool) -> list[Node]:
    """Judges and takes out the links that define a function, differentiate or integrate."""
    members = _without_primitives(ledger, members)
    if not members:
        return members
    head = members[0]
    if len(members) > 2 and _is_derivative(members[1]) and not _is_derivative(head):
        # In `v = ds/dt = 3t²`, v is a name for the derivative.
        members = [head, *(without_calculus(ledger, members[1:], is_step=is_step) or members[1:2])]
    of_variable = is_function(head) and len(head.args) == 1 and head.args[0].op == "symbol"
    if len(members) < 2 or not (of_variable or (head.op == "symbol" and derived(head.name))):
        return members
    variable = head.args[0].name if of_variable else ""
    while len(members) > 1:
        known, body = ledger.meanings.readings(head), bare(ledger.meanings.readings(members[1])[0])
        is_known = not (known[0].op == "symbol" and known[0].name.startswith(head.name))
        is_same = is_known and any(are_equal(bare(one), body, Domain()) for one in known)
        is_condition = is_function(members[1]) or (
            is_known and not body.letters <= known[0].letters | {variable}
        )
        if not is_same and (is_condition or (not body.letters and (known[0].letters or not is_known))):
            break
        if is_same:
            ledger.confirm()
        elif is_known and derived(head.name):
            _differs(
                ledger, bare(known[0]), body, members[1], Certainty.CERTAIN if is_step else Certainty.POSSIBLE
            )
        elif is_known:
            _differs(ledger, bare(known[0]), body, members[1], Certainty.POSSIBLE)
        if body.letters or not is_same:
            ledger.meanings.define(head.name, body, variable)
        ledger.statements.append(
            Statement(ledger.line, relation(symbol(head.name), "=", body), is_assumed=not is_known)
        )
        if not body.letters:
            return members[1:]
        members = [head, *members[2:]]
    return members if len(members) > 1 else []


def _is_derivative(node: Node) -> bool:
    return (node.op == "symbol" or is_function(node)) and derived(node.name) is not None


def _without_primitives(ledger: Ledger, members: list[Node]) -> list[Node]:
    kept = []
    for member, following in zip(members, (*members[1:], None), strict=True):
        integral = next((part for part in walk(member) if is_indefinite(part)), None)
        if integral is None:
            kept.append(member)
        elif following is not None:
            before, after = (
                slope(bare(ledger.meanings.readings(one)[0]), integral.args[1].name)
                for one in (member, following)
            )
            if are_equal(before, after, Domain()):
                ledger.confirm()
            elif before.letters <= after.letters | {integral.args[1].name}:
                _differs(ledger, before, after, following, Certainty.CERTAIN, slopes=True)
    return kept


def _differs(
    ledger: Ledger, true: Node, written: Node, at: Node, certainty: Certainty, *, slopes: bool = False
) -> None:
    sides, found = relation(true, "=", written), equality(true, written, Domain())
    finding = false_calculation(ledger.line, sides, found, slopes=slopes)
    ledger.slip("wrong_step", certainty, finding.explanation, at)


def compare(ledger: Ledger, left: Node, sign: str, right: Node, *, is_step: bool) -> None:
    """An inequality is solved as its edge is, and then its direction is tested."""
    if sign in "∈∉" or any(part.op == "tuple" for part in (left, right)):
        return
    sides = [bare(ledger.meanings.readings(side)[0]) for side in (left, right)]
    statement = relation(sides[0], sign, sides[1])
    if not statement.letters:
        if holds(statement, {}, Domain()):
            ledger.confirm()
        elif is_step and not units_in(relation(left, sign, right)):
            values = [spoken(amounts(ledger, side)[0].value) for side in (left, right)]
            ledger.slip(
                "wrong_step",
                Certainty.POSSIBLE,
                [algebra_note("would_say", left=values[0], sign=sign, right=values[1])],
                right,
            )
        return
    is_condition = ZERO in sides and any(side.op == "symbol" for side in sides)
    ledger.is_positive |= (
        is_condition
        and bool(holds(statement, dict.fromkeys(statement.letters, Fraction(1)), Domain()))
        and sign != "≠"
    )
    before = next((one for one in reversed(ledger.statements) if one.node.name in ("<", ">", "≤", "≥")), None)
    if (
        sign != "≠"
        and not is_condition
        and not statement.letters <= ledger.settled
        and not any(derived(part.name) for part in walk(left))
    ):
        world = equate(
            ledger,
            ledger.forms(relation(sides[0], "=", sides[1])),
            is_step=is_step and before is not None,
            is_bound=True,
        )
        if world and before and len(statement.letters) == 1 and before.node.letters == statement.letters:
            _test_direction(ledger, before, statement, world.values(symbol(min(statement.letters))), right)
    ledger.statements.append(Statement(ledger.line, statement))


def _test_direction(
    ledger: Ledger, before: Statement, statement: Node, edges: list[Fraction], at: Node
) -> None:
    (letter,) = statement.letters
    for value in (Fraction(int(edges[0]) + 2), Fraction(int(edges[0]) - 2)) if len(edges) == 1 else ():
        old, new = (holds(one, {letter: value}, Domain()) for one in (before.node, statement))
        if old and new is False:
            said = [
                algebra_note("against_line", line=before.line),
                algebra_note("lost", at=f"{letter} = {value}"),
            ]
            ledger.slip("wrong_step", Certainty.CERTAIN, said, at)
            return
