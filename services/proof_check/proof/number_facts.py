"""What can be said of whole numbers. Each function gives the evidence against it, or None if it is true."""

import math

from stepmark.maths.errors import UndecidedError
from stepmark.wording import Message


def _message(key: str, **values: int) -> Message:
    return Message(f"proof.{key}", {name: str(value) for name, value in values.items()})


def _differs(value: int, stated: int) -> Message | None:
    return None if value == stated else _message("is_instead", value=value, stated=stated)


def _divided(whole: int, divisor: int) -> Message:
    return _message("division", whole=whole, divisor=divisor, quotient=whole // divisor, rest=whole % divisor)


def _least_factor(whole: int) -> int | None:
    return next((n for n in range(2, math.isqrt(whole) + 1) if whole % n == 0), None)


def gcd(*numbers: int) -> Message | None:
    return _differs(math.gcd(*numbers[:-1]), numbers[-1])


def lcm(*numbers: int) -> Message | None:
    return _differs(math.lcm(*numbers[:-1]), numbers[-1])


def total(*numbers: int) -> Message | None:
    return _differs(sum(numbers[:-1]), numbers[-1])


def product(*numbers: int) -> Message | None:
    return _differs(math.prod(numbers[:-1]), numbers[-1])


def digit_sum(whole: int, stated: int) -> Message | None:
    return _differs(sum(map(int, str(whole))), stated)


def division(whole: int, divisor: int, quotient: int, rest: int) -> Message | None:
    if whole != divisor * quotient + rest:
        return _divided(whole, divisor)
    if rest >= divisor:
        raise UndecidedError  # A wrong result, or a sound stage of dividing in chunks.
    return None


def congruent(whole: int, modulus: int, rest: int) -> Message | None:
    return remainder(whole, modulus, rest % modulus)


def remainder(whole: int, divisor: int, rest: int) -> Message | None:
    return _divided(whole, divisor) if whole % divisor != rest else None


def leaves(whole: int, rest: int, divisor: int) -> Message | None:
    return remainder(whole, divisor, rest)


def divisible(*numbers: int) -> Message | None:
    """All of them by the last."""
    return next(filter(None, (remainder(whole, numbers[-1], 0) for whole in numbers[:-1])), None)


def not_divisible(whole: int, divisor: int) -> Message | None:
    return _divided(whole, divisor) if whole % divisor == 0 else None


def multiples(divisor: int, *listed: int) -> Message | None:
    return divisible(*listed, divisor)


def divisors(whole: int, *listed: int) -> Message | None:
    return next(filter(None, (remainder(whole, divisor, 0) for divisor in listed)), None)


def all_divisors(whole: int, *listed: int) -> Message | None:
    """A list that runs from 1 to the number itself claims to be complete."""
    if (wrong := divisors(whole, *listed)) or (listed[0], listed[-1]) != (1, whole):
        return wrong
    small = [n for n in range(1, math.isqrt(whole) + 1) if whole % n == 0]
    missing = {*small, *(whole // n for n in small)} - set(listed)
    return _message("divisor_missing", whole=whole, divisor=min(missing)) if missing else None


def primes(*listed: int) -> Message | None:
    for whole in listed:
        if whole < 2:
            return _message("too_small_for_prime", whole=whole)
        if factor := _least_factor(whole):
            return _message("not_prime", whole=whole, factor=factor, other=whole // factor)
    return None


def not_prime(whole: int) -> Message | None:
    return _message("prime_after_all", whole=whole) if whole > 1 and not _least_factor(whole) else None


def square(whole: int) -> Message | None:
    root = math.isqrt(whole)
    return _message("not_a_square", whole=whole, below=root, above=root + 1) if root**2 != whole else None


def not_square(whole: int) -> Message | None:
    root = math.isqrt(whole)
    return _message("a_square", whole=whole, root=root) if root**2 == whole else None


def counted(stated: int, *listed: int) -> Message | None:
    return _message("list_count", value=len(listed), stated=stated) if len(listed) != stated else None
