"""Settles, by algebra, whether a student's formula is the one that was expected."""

from stepmark.maths.equality import equality
from stepmark.maths.errors import UndecidedError, UndefinedError, UnreadError
from stepmark.maths.notation import Conventions, interpretations
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import compare
from stepmark.maths.tree import STATEMENTS, Node

_LONGEST_FORMULA = 200


def are_equivalent(written: str, expected: str) -> bool | None:
    """None where there is no telling. Of a formula that reads two ways, either reading will do."""
    if max(len(written), len(expected)) > _LONGEST_FORMULA:
        return None
    try:
        verdicts = {
            _same(first, second) for first in _readings(written) for second in _readings(expected)[:1]
        }
    except (UnreadError, UndecidedError, UndefinedError):
        return None
    return True if True in verdicts else False if verdicts == {False} else None


def _readings(formula: str) -> list[Node]:
    found = interpretations(formula, Conventions(prose=False))
    return [one.claims[0].meaning for one in found if len(one.claims) == 1]


def _same(written: Node, expected: Node) -> bool | None:
    shows_working = written.op == "chain" and expected.op != "chain"
    if shows_working or (written.op in STATEMENTS) != (expected.op in STATEMENTS):
        written, expected = _value(written), _value(expected)
    if (written.op in STATEMENTS) != (expected.op in STATEMENTS):
        return None
    if written.op not in STATEMENTS:
        same = bool(equality(written, expected, Domain()))
    elif written.op == expected.op == "relation" and written.name == expected.name == "=":
        same = _same_equation(written, expected)
    else:
        same = compare(written, expected, Domain()).same
    # With other letters, the student may only have named things differently.
    return same or (False if written.letters == expected.letters else None)


def _value(node: Node) -> Node:
    """The end of `A = 2 + 3 = 5`."""
    return node.args[-1] if node.op in ("relation", "chain") and set(node.name) <= {"="} else node


def _same_equation(written: Node, expected: Node) -> bool:
    """Side by side, since `2x = 6` has the solutions of `x = 3` but has not reached it."""
    return any(
        all(equality(*pair, Domain()) for pair in zip(sides, expected.args, strict=True))
        for sides in (written.args, written.args[::-1])
    )
