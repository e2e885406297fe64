"""How a checker refuses a problem whose mathematics it cannot use."""

from collections.abc import Iterable
from typing import Self

from stepmark.errors import BadInputError
from stepmark.problems.faults import Fault


class UnusableError(BadInputError):
    """`validate` reports its `faults` to the author."""

    def __init__(self, key: str, message: str, *others: Fault) -> None:
        self.faults = (Fault(key, message), *others)
        super().__init__(" ".join(f"{fault.key}: {fault.message}" for fault in self.faults))

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> Self:
        first, *others = faults
        return cls(first.key, first.message, *others)
