"""Reads a line with vectors and matrices in it.

Each matrix, and each of det(…) and its like, is read by itself and stands in the line as one letter
while the reader of ordinary algebra does the rest.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from stepmark.maths.errors import UnreadError
from stepmark.maths.matrices.literals import Literal, Piece, closing, literals
from stepmark.maths.matrices.matrix import MAX_COLUMNS, MAX_ROWS
from stepmark.maths.notation import Claim, Conventions, Interpretation, Role, interpretations, read
from stepmark.maths.notation.brackets import MAX_NESTING
from stepmark.maths.notation.scanner import MAX_CHARACTERS
from stepmark.maths.tree import STATEMENTS, Node, call, has, substitute, symbol, walk

DOT, CROSS = symbol("·"), symbol("×")
"""They stand among the factors of a product."""
SIGNS = frozenset("·×T")
"""The letters that stand for operations."""
FUNCTIONS = {
    "det": "det", "determinant": "det", "determinante": "det", "adj": "adj",
    "adjugate": "adj", "adjoint": "adj",
    "tr": "tr", "trace": "tr", "spur": "tr", "rank": "rank", "rang": "rank", "rk": "rank", "rg": "rank",
    "inv": "inverse", "inverse": "inverse", "transpose": "transpose", "norm": "abs", "rref": "rref",
    "cof": "cof", "angle": "angle", "winkel": "angle", "dot": "dot", "cross": "cross",
}  # fmt: skip

_STAND_IN = "Ψ"
_FUNCTION = re.compile(
    rf"(?<![a-zA-Z])\\?((?i:{'|'.join(FUNCTIONS)}))(?![a-z])\s*(?:of\s+|von\s+)?(?:\\left)?"
    r"(?:(?=[(\[]|\\begin)|(?P<name>[A-Z]{1,3}(?:_?\d|_[a-z])?(?:\^T)?)(?![a-z]))"
)
"""`det`, `inverse of` and their like, before a bracket or the name of a matrix."""
_RESPELT = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"\\(?:vec|overrightarrow|hat|mathbf|boldsymbol|bm|underline|operatorname)\s*\{(\w+)\}", r" \1"),
        (r"\\(?:vec|hat)\b|[\u20d7\u0302]", ""),
        (r"\\langle", "⟨"), (r"\\rangle", "⟩"), ("î", "i"), ("ĵ", "j"), ("∘", "·"),
        ("∠", "angle "), (r"\\sim\b", "~"),
        (r"ᵀ|\^\{?\\(?:top|intercal)\}?|(?<=[A-Z\])])\^t\b", "^T"), (r"‖|\\\||\\[lr]Vert", "|"),
        (r"\|\|([^|]+)\|\|(?![^|=]*\|(?!\|))", r"|\1|"), (r"\b(?:lamda|lam)\b", "λ"),
        (r"(?<=\b[a-z]) ?∧ ?(?=[a-z] ?=)", " × "), (r"\((?:angle|Winkel)\)", "(θ)"),
        (r"(?<=\d )([ds])\.([pf])\b\.?", r"\1\2"),  # The d.p. of `1 d.p.` is no dot product
        # No vector stands under a root, so that comma is a decimal one.
        (r"((?:√|sqrt)\([^(),;]*\d),(?=\d)", r"\1."),
    )
]  # fmt: skip
_OPERAND = r"(?:(?<=[)\]}|'])|(?<=[a-zA-Z])|(?<=[a-zA-Z_]\d)|(?<=[₀-₉]))"
_SHORT = r"(?:[a-zA-Z]\d?|[A-Z]{2})"
_PRODUCT = re.compile(
    rf"{_OPERAND}\s*(?:(?P<cross>×|\\times\b)|[·⋅∙•]|\\cdot\b)(?=\s*[-\w(\[|\\√])"
    rf"|(?:[)\]}}]|\b{_SHORT})(?P<spelt>\.| \. | dot | cross | [xX] |(?<=[)}}] )\. ?|(?<=}} )[xX](?= Ψ))"
    rf"(?=\s*(?:[(\[Ψ]|{_SHORT}\b))"
)
"""The sign of a dot or a cross product between two operands, as a symbol or spelt out."""


def is_matrix(node: Node) -> bool:
    return node.op == "call" and node.name.startswith("matrix")


def cells_of(written: Node) -> list[Node]:
    """The entries of the matrices in it, as written; or else the expression itself."""
    rows = (row for part in walk(written) if is_matrix(part) for row in part.args)
    return [cell for row in rows for cell in row.args] or [written]


def bar_of(matrix: Node) -> int:
    return int(matrix.name.partition("|")[2] or 0)


def readings(text: str, conventions: Conventions) -> Iterator[Interpretation]:
    """The usual one first. Only the entries of a matrix keep their place in the text."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadError(0, "notation.too_long", limit=f"{MAX_CHARACTERS:,}")
    respelt = text
    for pattern, spelling in _RESPELT:
        respelt = pattern.sub(spelling, respelt)
    reader = _Reader(conventions, keeps_places=respelt == text)
    masked = reader.masked(Piece(respelt, 0))
    try:
        for reading in interpretations(masked, conventions):
            yield reading._replace(claims=tuple(reader.restored(reading.claims)))
    except UnreadError as error:
        if masked == text:
            raise
        raise UnreadError(0, "linear_algebra.unread") from error


@dataclass(slots=True)
class _Reader:
    conventions: Conventions
    keeps_places: bool
    depth: int = 0
    parts: dict[str, Node] = field(default_factory=dict)

    def masked(self, piece: Piece) -> str:
        text, done, position = piece.text, "", 0
        while True:
            literal = next(literals(" " * position + text[position:]), None)
            function = _FUNCTION.search(text, position)
            if function and (not literal or function.start() < literal.start):
                start, (node, end) = function.start(), self._function(piece, function, literal)
            elif literal:
                start, node, end = literal.start, self._matrix(literal, piece.start), literal.end
            else:
                return _PRODUCT.sub(self._product, done + text[position:])
            done += text[position:start].rstrip(" ")
            done += ("" if done.endswith("/") else " ") + self._stand_in(node) + " "
            position = len(text) - len(text[end:].lstrip(" "))

    def restored(self, claims: tuple[Claim, ...]) -> Iterator[Claim]:
        """A matrix among words that claim nothing, as in `eigenvector (1, 2)`, is at least mentioned."""
        used = frozenset().union(*(claim.written.letters for claim in claims))
        for claim in claims:
            written, meaning = (substitute(node, self.parts) for node in (claim.written, claim.meaning))
            yield claim._replace(written=written, meaning=meaning)
        for name, node in self.parts.items():
            if name not in used and is_matrix(node):
                yield Claim(node, node, Role.MENTION)

    def _stand_in(self, node: Node) -> str:
        index = len(self.parts)
        self.parts[f"{_STAND_IN}_{index}"] = node
        return f"{_STAND_IN}_{{{index}}}"

    def _product(self, found: re.Match[str]) -> str:
        spelt = found["spelt"] or ""
        before = found[0].removesuffix(spelt) if spelt else ""
        is_cross = found["cross"] or spelt.strip().lower() in ("x", "cross")
        return f"{before} * {self._stand_in(CROSS if is_cross else DOT)} * "

    def _function(self, piece: Piece, found: re.Match[str], literal: Literal | None) -> tuple[Node, int]:
        if found["name"]:
            argument, end = self._formula(piece.cut(*found.span("name"))), found.end()
        elif literal and literal.start == found.end():
            argument, end = self._matrix(literal, piece.start), literal.end
        elif (last := closing(piece.text, found.end())) and last > found.end():
            argument, end = self._formula(piece.cut(found.end(), last + 1)), last + 1
        else:
            raise UnreadError(0, "linear_algebra.unread")
        name = FUNCTIONS[found[1].lower()]
        if name in ("angle", "dot", "cross") and is_matrix(argument) and len(argument.args) == 2:
            pair = [row.args[0] if len(row.args) == 1 else _column(row.args) for row in argument.args]
            return call(name, *pair), end
        return call(name, argument), end

    def _matrix(self, literal: Literal, offset: int) -> Node:
        rows = literal.rows
        if len(rows) > MAX_ROWS or max(map(len, rows)) > MAX_COLUMNS:
            raise UnreadError(0, "linear_algebra.too_large", rows=MAX_ROWS, columns=MAX_COLUMNS)
        if len(set(map(len, rows))) > 1 or not rows[0]:
            raise UnreadError(0, "linear_algebra.ragged", lengths=", ".join(str(len(row)) for row in rows))
        cells = ((self._formula(Piece(cell.text, cell.start + offset)) for cell in row) for row in rows)
        name = f"matrix|{literal.bar}" if literal.bar else "matrix"
        matrix = call(name, *(Node("tuple", tuple(row)) for row in cells))
        return call("abs", matrix) if literal.is_determinant else matrix

    def _formula(self, piece: Piece) -> Node:
        if self.depth > MAX_NESTING:
            raise UnreadError(0, "notation.too_deep", limit=MAX_NESTING)
        inner = _Reader(self.conventions, self.keeps_places, self.depth + 1)
        masked = inner.masked(piece)
        try:
            node = substitute(read(masked, self.conventions), inner.parts)
        except UnreadError as error:
            raise UnreadError(0, "linear_algebra.unread_entry", entry=piece.text[:20]) from error
        if has(node, *STATEMENTS):
            raise UnreadError(0, "linear_algebra.unread_entry", entry=piece.text[:20])
        return Node(node.op, node.args, node.name, (piece.start, piece.end) if self.keeps_places else None)


def _column(entries: tuple[Node, ...]) -> Node:
    return call("matrix", *(Node("tuple", (entry,)) for entry in entries))
