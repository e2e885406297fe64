"""Numbers that are exact where they can be, and carry many digits where they cannot."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

Value: TypeAlias = Any
"""A `Fraction`, or a real or complex number of mpmath."""
Point: TypeAlias = Mapping[str, Value]

DIGITS = 60
_SHOWN_DIGITS = 6
_SHOWN_EXACTLY = 10**15


@cache
def context(digits: int = DIGITS) -> Any:
    """Loaded on first use, since most school algebra never leaves the fractions."""
    import mpmath

    made = mpmath.mp.clone()
    made.dps = digits
    return made


def is_exact(value: Value) -> bool:
    return type(value) is Fraction


def is_real(value: Value) -> bool:
    return is_exact(value) or not value.imag


def inexact(value: Value, digits: int = DIGITS) -> Value:
    mp = context(digits)
    return mp.mpf(value.numerator) / value.denominator if is_exact(value) else mp.convert(value)


def as_fraction(value: Value) -> Fraction:
    """Of a real number of moderate size."""
    if is_exact(value):
        return Fraction(value)
    negative, mantissa, exponent, _ = value._mpf_
    return Fraction(-int(mantissa) if negative else int(mantissa)) * Fraction(2) ** int(exponent)


def is_moderate(value: Value) -> bool:
    return is_exact(value) or not value or (context().isfinite(value) and abs(context().mag(value)) < 2000)


def recognised(value: Value, digits: int = DIGITS) -> Value:
    """The simple fraction that a computed number is to nearly all its digits, or else the number."""
    if is_exact(value) or not is_real(value) or not is_moderate(value):
        return value
    full = as_fraction(value.real)
    simple = full.limit_denominator(10 ** (digits // 10))
    near = abs(full - simple) * 10 ** (digits * 3 // 4) <= abs(full)
    return simple if near and abs(simple) < 10 ** (digits // 3) else value.real


def are_close(first: Value, second: Value, digits: int = DIGITS // 2) -> bool:
    if is_exact(first) and is_exact(second):
        return bool(first == second)
    carried = max(DIGITS, digits * 3 // 2)
    first, second = inexact(first, carried), inexact(second, carried)
    if context().isinf(first) or context().isinf(second):
        return bool(first == second)
    return bool(abs(first - second) * 10**digits <= max(abs(first), abs(second)))


def whole_root(value: int, index: int) -> int | None:
    if index == 2:
        root = math.isqrt(value)
    elif value.bit_length() < 50 * index and index < 100:
        root = round(math.exp(math.log(value) / index)) if value else 0
    else:
        return None
    return root if root**index == value else None


def awkwardness(value: Value) -> tuple[int, float]:
    """Sorts first the numbers with which a student would rather check a line."""
    if not is_exact(value):
        return 2, float(abs(value))
    return int(value.denominator > 1), min(abs(value.numerator) + value.denominator, 10**9) + (value < 0) / 2


def shown(value: Value) -> str:
    """For a message. A rounded number ends in an ellipsis."""
    value = recognised(value)
    if is_exact(value) and max(abs(value.numerator), value.denominator) < _SHOWN_EXACTLY:
        decimal = value.denominator > 16 and 10**6 % value.denominator == 0
        return f"{float(value):.6f}".rstrip("0") if decimal else str(value)
    value, mp = inexact(value), context()
    if mp.isinf(value):
        return "∞" if value.real > 0 else "-∞"
    if value.imag:
        imaginary = f"{'-' if value.imag < 0 else '+'} {shown(abs(value.imag))}i".replace(" 1i", " i")
        return f"{shown(value.real)} {imaginary}" if value.real else imaginary.replace(" ", "").lstrip("+")
    turns = recognised(value / mp.pi)
    if is_exact(turns) and turns.denominator <= 24 and abs(turns) < 100:
        factor = {1: "", -1: "-"}.get(turns.numerator, str(turns.numerator))
        return f"{factor}π/{turns.denominator}".removesuffix("/1")
    digits, _, exponent = mp.nstr(value, _SHOWN_DIGITS).partition("e")
    return f"{digits}…" + (f"×10^{exponent.lstrip('+')}" if exponent else "")
