"""Prints a tree as standard LaTeX."""

import re

from stepmark.maths.notation.precedence import POSTFIX, Binding, binding
from stepmark.maths.notation.vocabulary import CIRCULAR, GREEK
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
_BUILT_IN = CIRCULAR | {"sinh", "cosh", "tanh", "coth", "arcsin", "arccos", "arctan",
                        "ln", "gcd", "max", "min", "arg"}  # fmt: skip


def spelt(signs: str) -> str:
    return signs.translate(_TO_COMMANDS)


def latex(node: Node) -> str:
    match node.op:
        case "number":
            return node.name
        case "symbol" | "constant" | "numbers":
            return _leaf(node.name)
        case "add" | "neg" | "plus_minus" | "mul" | "div" | "mixed" | "pow" | "call":
            return _arithmetic(node)
        case "relation" | "chain":
            links = (
                f" {spelt(sign)} {latex(arg)}" for sign, arg in zip(node.name, node.args[1:], strict=True)
            )
            return latex(node.args[0]) + "".join(links)
    return _calculus(node) if node.op in CALCULUS else _collection(node)


def _collection(node: Node) -> str:
    match node.op:
        case "not":
            return rf"\neg {_bracketed(node.args[0])}"
        case "truth":
            return r"\mathbb{R}" if node.name == "true" else r"\emptyset"
        case "set":
            return rf"\left\{{{_listed(node)}\right\}}" if node.args else r"\emptyset"
        case "tuple" | "interval":
            ends = node.name or "()"
            return rf"\left{ends[0]}{_listed(node)}\right{ends[1]}"
    return _JOINERS[node.op].join(_tighter(arg, binding(node)) for arg in node.args)


def _leaf(name: str) -> str:
    if len(name) == 1:
        return spelt(name)
    if leibniz := re.fullmatch(r"d(\w)/d(\w)('*)", name):
        order = f"^{{{len(leibniz[3]) + 1}}}" if leibniz[3] else ""
        return rf"\frac{{d{order}{leibniz[1]}}}{{d{spelt(leibniz[2])}{order}}}"
    letter, _, index = name.partition("_")
    return spelt(letter) + (f"_{{{spelt(index)}}}" if index else "")


def _arithmetic(node: Node) -> str:
    first = node.args[0]
    match node.op:
        case "add":
            return _tighter(first, Binding.SUM) + "".join(map(_later_term, node.args[1:]))
        case "neg" | "plus_minus":
            return (spelt(node.name) or "-") + _tighter(first, Binding.SIGN)
        case "mul":
            return _product(node)
        case "div":
            return rf"\frac{{{latex(first)}}}{{{latex(node.args[1])}}}"
        case "mixed":
            return latex(first) + latex(node.args[1])
        case "pow":
            bare = not first.args or (first.op == "call" and first.name == "abs")
            return f"{latex(first) if bare else _bracketed(first)}^{{{latex(node.args[1])}}}"
    return _call(node)


def _later_term(term: Node) -> str:
    return f" {latex(term)}" if term.op in ("neg", "plus_minus") else f" +{_tighter(term, Binding.SUM)}"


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
        after_bracket = text.endswith(r"\right)") and factor.op != "add"
        dotted = after_bracket or written[0].isdigit() or written.startswith(r"\frac")
        text += (r" \cdot " if dotted else " ") + written if text else written
    return text


def _listed(node: Node) -> str:
    return ", ".join(map(latex, node.args))


def _bracketed(node: Node) -> str:
    return rf"\left({latex(node)}\right)"


def _tighter(node: Node, than: Binding) -> str:
    return latex(node) if not node.args or binding(node) > than else _bracketed(node)
