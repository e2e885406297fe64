"""Pairs what has no bracket of its own: the bars of |x|, and each ∫ with its dx."""

from dataclasses import dataclass

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.scanner import Token

MAX_NESTING = 30
ENDS_OPERAND = frozenset({"NUMBER", "SYMBOL", "ATOM", "CLOSE", "POST", "DIFFERENTIAL"})
_ENDS_SIDE = frozenset({"REL", "COMMA", "AND", "OR"})


def paired(tokens: list[Token], variable: str) -> list[Token]:
    kinds = {token.kind for token in tokens}
    if "BAR" in kinds:
        tokens = _pair_bars(tokens)
    if "FUNC" in kinds:
        tokens = _bracket_signed_arguments(tokens)
    if "CLOSE" in kinds:
        tokens = _turn_outward_brackets(tokens)
    if "INT" in kinds or "DIFFERENTIAL" in kinds:
        tokens = _close_integrals(tokens, variable)
    depth = 0
    for token in tokens:
        depth += (token.kind == "OPEN") - (token.kind == "CLOSE")
        if depth > MAX_NESTING:
            raise UnreadError(token.start, "notation.too_deep", limit=MAX_NESTING)
    return tokens


def _as(token: Token, kind: str, text: str) -> Token:
    return Token(kind, text, token.start, token.end)


def _pair_bars(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    opened: list[str] = []
    side_start = 0
    for index, token in enumerate(tokens):
        following = tokens[index + 1].kind if index + 1 < len(tokens) else ""
        if token.kind != "BAR":
            result.append(token)
        elif following == "UNDER":
            result.insert(side_start, _as(tokens[min(side_start, index)], "OPEN", "["))
            result.append(_as(token, "CLOSE", "]"))
        elif opened[-1:] == ["abs"] and result[-1].kind in ENDS_OPERAND:
            result.append(_as(token, "CLOSE", "abs"))
        elif opened[-1:] == ["("] and result[-1].kind in ENDS_OPERAND and _is_lone_bar(tokens[index + 1 :]):
            result.append(_as(token, "COMMA", ";"))
        elif opened[-1:] in (["set"], ["{"]) and _names_element(result):
            result.append(_as(token, "AND", "such that"))
        else:
            result.append(_as(token, "OPEN", "abs"))
        if result[-1].kind == "OPEN":
            opened.append(result[-1].text)
        elif result[-1].kind == "CLOSE" and token.kind + following != "BARUNDER":
            del opened[-1:]
        elif token.kind in _ENDS_SIDE and not opened:
            side_start = len(result)
    return result


def _is_lone_bar(after: list[Token]) -> bool:
    """As in the point (1|2)."""
    return next((token.kind for token in after if token.kind in ("BAR", "CLOSE")), "") == "CLOSE" and (
        sum(token.kind == "BAR" for token in after) == sum(token.kind == "OPEN" for token in after)
    )


def _bracket_signed_arguments(tokens: list[Token]) -> list[Token]:
    """√-9 is √(-9)."""
    result = list(tokens)
    for index in reversed(range(len(tokens) - 2)):
        function, sign, operand = tokens[index : index + 3]
        if (function.kind, sign.kind) == ("FUNC", "ADDOP") and operand.kind in ("NUMBER", "SYMBOL", "ATOM"):
            result[index + 1 : index + 3] = [
                _as(sign, "OPEN", "("),
                sign,
                operand,
                _as(operand, "CLOSE", ")"),
            ]
    return result


def _names_element(before: list[Token]) -> bool:
    """Whether the tokens end in `{x` or `{x ∈ ℝ`."""
    return [token.kind for token in before[-2:]] == ["OPEN", "SYMBOL"] or before[-1].text in "ℝℤℕ"


def _turn_outward_brackets(tokens: list[Token]) -> list[Token]:
    """]0; 1[ is the open interval."""
    result = list(tokens)
    for index, token in enumerate(tokens):
        before = result[index - 1].kind if index else "REL"
        after = tokens[index + 1].kind if index + 1 < len(tokens) else "SETOP"
        if token.text == "]" and before in ("REL", "SETOP"):
            result[index] = _as(token, "OPEN", "(")
        elif token.text == "[" and after in ("SETOP", "OR") and before in ENDS_OPERAND:
            result[index] = _as(token, "CLOSE", ")")
    return result


@dataclass(slots=True)
class _OpenIntegral:
    depth: int
    variable: str = ""
    """Known early when the differential stands in a numerator: ∫ dx/x."""


def _close_integrals(tokens: list[Token], variable: str) -> list[Token]:
    result: list[Token] = []
    waiting: list[_OpenIntegral] = []
    depth = 0

    def close() -> None:
        result.append(_as(result[-1], "DIFFERENTIAL", waiting.pop().variable or variable))

    for index, token in enumerate(tokens):
        while waiting and waiting[-1].depth == depth and _ends_integrand(token, waiting[-1], result[-1]):
            close()
        depth += (token.kind == "OPEN") - (token.kind == "CLOSE")
        if token.kind == "INT":
            waiting.append(_OpenIntegral(depth))
        if token.kind != "DIFFERENTIAL":
            result.append(token)
        elif not waiting:
            result.append(_as(token, "SYMBOL", f"d{token.text}"))
        else:
            waiting[-1].variable = token.text
            if result[-1].kind not in ENDS_OPERAND or _ends_bounds(result):
                result.append(_as(token, "NUMBER", "1"))
            if depth == waiting[-1].depth and [t.text for t in tokens[index + 1 : index + 2]] != ["/"]:
                result.append(token)
                waiting.pop()
    while waiting:
        close()
    return result


def _ends_integrand(token: Token, integral: _OpenIntegral, before: Token) -> bool:
    if token.kind == "ADDOP":
        return bool(integral.variable) and before.kind in ENDS_OPERAND
    return token.kind in _ENDS_SIDE or token.kind == "CLOSE"


def _ends_bounds(before: list[Token]) -> bool:
    """Whether nothing but bounds stands since the last ∫."""
    outer, depth = [], 0
    for token in reversed(before):
        depth += (token.kind == "CLOSE") - (token.kind == "OPEN")
        if depth == 0 and token.kind == "INT":
            break
        if depth == 0 and token.kind != "ADDOP":
            outer.append(token.kind)
    return len(outer) == 4 and {outer[1], outer[3]} == {"UNDER", "CARET"}
