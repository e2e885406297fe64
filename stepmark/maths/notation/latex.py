"""Prints a tree as standard LaTeX."""

import re

from stepmark.maths.notation.precedence import POSTFIX, Binding, binding
from stepmark.maths.notation.vocabulary import GREEK
from stepmark.maths.tree import CALCULUS, Node

_COMMANDS = {letter: f"\\{name} " for name, letter in GREEK.items()} | {
    "∞": r"\infty ", "≈": r"\approx ", "≠": r"\neq ", "≤": r"\leq ", "≥": r"\geq ", "∈": r"\in ",
    "∉": r"\notin ", "±": r"\pm ", "∓": r"\mp ", "%": r"\%", "°": r"^{\circ}", "ℝ": r"\mathbb{R}",
    "ℤ": r"\mathbb{Z}", "ℕ": r"\mathbb{N}", "ℚ": r"\mathbb{Q}", "ℂ": r"\mathbb{C}",
}  # fmt: skip
_TO_COMMANDS = str.maketrans(_COMMANDS)
_JOINERS = {
    "or": r" \quad\text{or}\quad ", "and": r" \quad\text{and}\quad ", "list": r",\quad ", "union": r" \cup ",
    "intersection": r" \cap ", "without": r" \setminus ",
}  # fmt: skip
_FENCES = {"abs": ("|", "|"), "floor": (r"\lfloor ", r"\rfloor "), "ceil": (r"\lceil ", r"\rceil ")}
_BUILT_IN = frozenset(
    [
        "sin",
        "cos",
        "tan",
        "sec",
        "csc",
        "cot",
        "sinh",
        "cosh",
        "tanh",
        "coth",
        "arcsin",
        "arccos",
        "arctan",
        "ln",
        "gcd",
        "max",
        "min",
        "arg",
    ]
)


def spelt(signs: str) -> str:
    return signs.translate(_TO_COMMANDS)


def latex(node: Node) -> str:
    if node.op in _JOINERS:
        return _JOINERS[node.op].join(_tighter(arg, binding(node)) for arg in node.args)
    match node:
        case Node("relation" | "chain", (first, *rest), signs):
            links = (f" {spelt(sign)} {latex(arg)}" for sign, arg in zip(signs, rest, strict=True))
            return latex(first) + "".join(links)
        case Node("not", (operand,)):
            return rf"\neg {_bracketed(operand)}"
        case Node("truth", name=name):
            return r"\mathbb{R}" if name == "true" else r"\emptyset"
        case Node("set"):
            return rf"\left\{{{_listed(node)}\right\}}" if node.args else r"\emptyset"
        case Node("tuple" | "interval"):
            opening, closing = node.name or "()"
            return rf"\left{opening}{_listed(node)}\right{closing}"
    if node.op in CALCULUS:
        return _calculus(node)
    return _arithmetic(node) if node.args else _leaf(node.name)


def _leaf(name: str) -> str:
    if leibniz := re.fullmatch(r"d(\w)/d(\w)('*)", name):
        order = f"^{{{len(leibniz[3]) + 1}}}" if leibniz[3] else ""
        return rf"\frac{{d{order}{leibniz[1]}}}{{d{spelt(leibniz[2])}{order}}}"
    letter, _, index = name.partition("_")
    return spelt(letter) + (f"_{{{spelt(index)}}}" if index else "")


def _arithmetic(node: Node) -> str:
    match node:
        case Node("add", (first, *rest)):
            later = (latex(t) if binding(t) == Binding.SIGN else "+" + _tighter(t, Binding.SUM) for t in rest)
            return " ".join((_tighter(first, Binding.SUM), *later))
        case Node("neg" | "plus_minus", (operand,)):
            return spelt(node.name or "-") + _tighter(operand, Binding.SIGN)
        case Node("mul"):
            return _product(node)
        case Node("div", (top, bottom)):
            return rf"\frac{{{latex(top)}}}{{{latex(bottom)}}}"
        case Node("mixed", (whole, part)):
            return latex(whole) + latex(part)
        case Node("pow", (base, exponent)):
            bare = not base.args or (base.op == "call" and base.name == "abs")
            return f"{latex(base) if bare else _bracketed(base)}^{{{latex(exponent)}}}"
    return _call(node)


def _call(node: Node) -> str:
    first, name = node.args[0], node.name
    if name in POSTFIX:
        return _tighter(first, Binding.POWER) + spelt(POSTFIX[name])
    if name in _FENCES:
        return rf"\left{_FENCES[name][0]}{latex(first)}\right{_FENCES[name][1]}"
    match name:
        case "sqrt":
            return rf"\sqrt{{{latex(first)}}}"
        case "root":
            return rf"\sqrt[{latex(node.args[1])}]{{{latex(first)}}}"
        case "log":
            return rf"\log_{{{latex(node.args[1])}}}{_bracketed(first)}"
        case "binomial":
            return rf"\binom{{{latex(first)}}}{{{latex(node.args[1])}}}"
    command = f"\\{name}" if name in _BUILT_IN else rf"\operatorname{{{name}}}"
    return rf"{command}\left({_listed(node)}\right)"


def _calculus(node: Node) -> str:
    inside = latex(node.args[0])
    enclosed = rf"\left({inside}\right)"
    body = inside if binding(node.args[0]) > Binding.SIGN else enclosed
    variable, *bounds = map(latex, node.args[1:])
    upper = "".join(f"^{{{bound}}}" for bound in bounds[1:])
    match node.op:
        case "derivative":
            return rf"\frac{{d}}{{d{variable}}}{enclosed}"
        case "integral":
            return rf"\int{f'_{{{bounds[0]}}}{upper}' if bounds else ''} {body} \, d{variable}"
        case "between":
            return rf"\left[{inside}\right]_{{{'' if upper else f'{variable}='}{bounds[0]}}}{upper}"
        case "limit":
            return rf"\lim_{{{variable} \to {bounds[0]}{f'^{{{node.name}}}' if node.name else ''}}} {body}"
    command = r"\sum" if node.op == "sum" else r"\prod"
    return f"{command}_{{{variable}={bounds[0]}}}{upper} {body}"


def _product(node: Node) -> str:
    text = ""
    for factor in node.args:
        open_ended = factor.op in ("mul", "mixed", "sum", "product", "limit")
        written = _bracketed(factor) if open_ended else _tighter(factor, Binding.SIGN)
        dotted = (
            written[0].isdigit()
            or written.startswith(r"\frac")
            or text.endswith(r"\right)") > (factor.op == "add")
        )
        text += (r" \cdot " if dotted else " ") + written if text else written
    return text


def _listed(node: Node) -> str:
    return ", ".join(map(latex, node.args))


def _bracketed(node: Node) -> str:
    return rf"\left({latex(node)}\right)"


def _tighter(node: Node, than: Binding) -> str:
    return latex(node) if binding(node) > than else _bracketed(node)
