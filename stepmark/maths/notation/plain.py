"""Prints a tree as text that reads back as the same tree."""

import re

from stepmark.maths.notation.precedence import POSTFIX, Binding, binding
from stepmark.maths.tree import Node, calls

_JOINERS = {
    "or": " or ",
    "and": " and ",
    "list": ", ",
    "union": " ∪ ",
    "intersection": " ∩ ",
    "without": " ∖ ",
}
_OPERATORS = {"derivative": "diff", "integral": "int", "sum": "sum", "product": "product"}
_SPELLINGS = {"re": "Re", "im": "Im"}


def plain(node: Node) -> str:
    if node.op in _JOINERS:
        return _JOINERS[node.op].join(_tighter(arg, binding(node)) for arg in node.args)
    match node:
        case Node("relation" | "chain", (first, *rest), signs):
            links = (
                f" {sign} {_tighter(arg, Binding.RELATION)}" for sign, arg in zip(signs, rest, strict=True)
            )
            return _tighter(first, Binding.RELATION) + "".join(links)
        case Node("not", (operand,)):
            return f"not({plain(operand)})"
        case Node("set" | "tuple" | "interval"):
            ends = node.name or ("{}" if node.op == "set" else "()")
            return f"{ends[0]}{_listed(node)}{ends[1]}"
        case Node("symbol", name=name):
            return re.sub(r"_([^']{2,})", r"_{\1}", name)
    return _arithmetic(node) if node.args else node.name


def _arithmetic(node: Node) -> str:
    match node:
        case Node("add", (first, *rest)):
            return _tighter(first, Binding.SUM) + "".join(map(_later_term, rest))
        case Node("neg" | "plus_minus", (operand,)):
            return (node.name or "-") + _tighter(operand, Binding.SIGN)
        case Node("mul"):
            return _product(node)
        case Node("div", (top, bottom)):
            return _quotient(_tighter(top, Binding.SIGN), _tighter(bottom, Binding.PRODUCT))
        case Node("mixed", (whole, part)):
            return f"{plain(whole)} {plain(part)}"
        case Node("pow", (base, exponent)):
            lower = (
                f"({plain(base)})"
                if base.op == "call" and base.name != "abs"
                else _tighter(base, Binding.POWER)
            )
            return f"{lower}^{plain(exponent) if not exponent.args else f'({plain(exponent)})'}"
    return _applied(node)


def _quotient(top: str, bottom: str) -> str:
    """It must not look like x^(1/2) or d/dx."""
    top = f"({top})" if top.endswith("^1") else top
    return f"{top}/({bottom})" if re.match(r"d\w", bottom) else f"{top}/{bottom}"


def _applied(node: Node) -> str:
    match node:
        case Node("call", (operand,), "abs") if not calls(operand, ["abs"]):
            return f"|{plain(operand)}|"
        case Node("call", (operand,), name) if name in POSTFIX:
            return _tighter(operand, Binding.POWER) + POSTFIX[name]
        case Node("call", (operand, base), "log"):
            return f"log_{plain(base) if base.op == 'number' else f'({plain(base)})'}({plain(operand)})"
        case Node("limit", (body, variable, target), side):
            return f"(lim_({plain(variable)} → {plain(target)}{side}) ({plain(body)}))"
        case Node("between", (body, variable, low, *high)):
            upper = "".join(f"^({plain(bound)})" for bound in high)
            return f"([{plain(body)}]_({plain(variable)} = {plain(low)}){upper})"
    return f"{_OPERATORS.get(node.op) or _SPELLINGS.get(node.name, node.name)}({_listed(node)})"


def _listed(node: Node) -> str:
    return ", ".join(map(plain, node.args))


def _tighter(node: Node, than: Binding) -> str:
    return plain(node) if binding(node) > than else f"({plain(node)})"


def _later_term(term: Node) -> str:
    if term.op in ("neg", "plus_minus"):
        return f" {term.name or '-'} {_tighter(term.args[0], Binding.SIGN)}"
    return f" + {_tighter(term, Binding.SUM)}"


def _product(node: Node) -> str:
    text = _tighter(node.args[0], Binding.PRODUCT)
    for before, factor in zip(node.args, node.args[1:], strict=False):
        written = _tighter(factor, Binding.PRODUCT)
        after_number = before.op == "number" and not written[0].isdigit() and written[0] not in "eE|"
        before_bracket = written[0] == "(" and (text[-1] == ")" or before.op == "symbol")
        text += written if after_number or before_bracket else f"·{written}"
    return text
