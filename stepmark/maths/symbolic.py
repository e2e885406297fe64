"""The questions that go to SymPy, which is loaded only for them.

Trees are converted node by node, so no text that a student wrote is ever parsed or run by SymPy.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import Any

from stepmark.maths import tree
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.notation.vocabulary import INVERSES
from stepmark.maths.tree import Node, literal, size, walk

MAX_SIZE = 150
_MAX_EXPONENT = 50
_NAMES = (
    {name: name for name in (*INVERSES, "floor", "sign", "factorial", "binomial", "re", "im", "arg")}
    | {inverse: f"a{name}" for name, inverse in INVERSES.items()}
    | {"ln": "log", "abs": "Abs", "ceil": "ceiling", "conj": "conjugate", "max": "Max", "min": "Min"}
)
_OUR_NAMES = {theirs: ours for ours, theirs in _NAMES.items()}
_CONSTANTS = {"π": "pi", "e": "E", "i": "I", "∞": "oo"}


@contextmanager
def _sympy(*nodes: Node) -> Iterator[Any]:
    for node in nodes:
        if size(node) > MAX_SIZE or not all(map(_is_tame, walk(node))):
            raise UndecidedError
    import sympy

    try:
        yield sympy
    except (UndecidedError, UndefinedError):
        raise
    except Exception as error:  # SymPy gives up with many kinds of exception.
        raise UndecidedError from error


def _is_tame(node: Node) -> bool:
    """SymPy works out powers, factorials and sums of numbers at once, however large."""
    if node.op in ("sum", "product") and all(literal(bound) is not None for bound in node.args[2:]):
        return False
    if node.op == "integral":
        return not tree.has(node.args[0], "integral")
    if node.op != "pow" and node.name not in ("factorial", "binomial"):
        return True
    growth = node.args[-1]
    if not growth.letters and any(part.op == "pow" or part.name == "factorial" for part in walk(growth)):
        return False
    return all(part.value <= _MAX_EXPONENT for part in walk(growth) if part.op == "number")


def _converted(sympy: Any, node: Node) -> Any:
    args = [_converted(sympy, arg) for arg in node.args]
    builders: dict[str, Callable[[], Any]] = {
        "number": lambda: sympy.Rational(*node.value.as_integer_ratio()),
        "symbol": lambda: sympy.Symbol(node.name, real=True),
        "constant": lambda: getattr(sympy, _CONSTANTS[node.name]),
        "add": lambda: sympy.Add(*args),
        "mixed": lambda: sympy.Add(*args),
        "neg": lambda: -args[0],
        "mul": lambda: sympy.Mul(*args),
        "div": lambda: args[0] / args[1],
        "pow": lambda: _power(sympy, args[0], args[1], literal(node.args[1])),
        "call": lambda: _call(sympy, node, args),
        "integral": lambda: sympy.integrate(args[0], tuple(args[1:])),
        "sum": lambda: sympy.summation(args[0], tuple(args[1:])),
        "product": lambda: sympy.product(args[0], tuple(args[1:])),
        "limit": lambda: _limit(sympy, args, node.name),
    }
    if node.op not in builders:
        raise UndecidedError
    return builders[node.op]()


def _power(sympy: Any, base: Any, exponent: Any, written: Fraction | None) -> Any:
    if written and written.denominator > 1 and written.denominator % 2:
        return sympy.sign(base) ** (written.numerator % 2) * sympy.Abs(base) ** exponent
    return base**exponent


def _call(sympy: Any, node: Node, args: list[Any]) -> Any:
    match node.name:
        case "sqrt" | "log":
            return getattr(sympy, node.name)(*args)
        case "root":
            return _power(sympy, args[0], 1 / args[1], literal(tree.div(tree.ONE, node.args[1])))
        case "percent" | "degree":
            return args[0] / 100 if node.name == "percent" else args[0] * sympy.pi / 180
    return getattr(sympy, _NAMES[node.name])(*args)


def _limit(sympy: Any, args: list[Any], side: str) -> Any:
    sides = [sympy.limit(*args, dir=one) for one in side or ("+" if args[2].is_infinite else "+-")]
    real = [found for found in sides if not found.has(sympy.I)] or sides
    if any(found.has(sympy.AccumBounds) for found in real) or (real[0] != real[-1] and real[0].is_number):
        raise UndefinedError
    return real[0]


def _restored(sympy: Any, found: Any) -> Node:
    if found.is_Rational:
        return tree.number(Fraction(int(found.p), int(found.q)))
    if found.is_Symbol:
        return tree.symbol(found.name)
    for name, theirs in _CONSTANTS.items():
        if found in (getattr(sympy, theirs), -getattr(sympy, theirs)):
            constant = Node("constant", name=name)
            return constant if found == getattr(sympy, theirs) else tree.neg(constant)
    if found.is_Piecewise:
        return _restored(sympy, found.args[0].expr)
    name = type(found).__name__
    builders: dict[str, Callable[..., Node]] = {
        "Add": tree.add, "Mul": tree.mul, "Pow": tree.power, "exp": lambda x: tree.power(tree.E, x),
    }  # fmt: skip
    if name not in builders and name not in _OUR_NAMES:
        raise UndecidedError
    args = [_restored(sympy, arg) for arg in found.args]
    return builders[name](*args) if name in builders else tree.call(_OUR_NAMES[name], *args)


@lru_cache(maxsize=256)
def worked_out(node: Node) -> Node:
    """A limit, sum or integral in closed form. Raises `UndefinedError` for a limit that does not exist."""
    with _sympy(node) as sympy:
        return _restored(sympy, _converted(sympy, node))


def factors(polynomial: Node) -> list[tuple[Node, int]]:
    """The irreducible factors over the rationals with their powers, constants aside."""
    with _sympy(polynomial) as sympy:
        found = sympy.factor_list(_converted(sympy, polynomial))[1]
        return [(_restored(sympy, factor), int(times)) for factor, times in found]


def common_factor(first: Node, second: Node) -> Node:
    with _sympy(first, second) as sympy:
        return _restored(sympy, sympy.gcd(_converted(sympy, first), _converted(sympy, second)))


def eliminated(first: Node, second: Node, variable: str) -> Node:
    """A polynomial without `variable` that is zero wherever the two polynomials both are."""
    with _sympy(first, second) as sympy:
        converted = (_converted(sympy, node) for node in (first, second, tree.symbol(variable)))
        return _restored(sympy, sympy.resultant(*converted))
