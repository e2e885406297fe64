"""A monthly spending cap that all replicas share.

The ledger is a chain of numbered blobs, each holding the month's total so far. Since the first content of a
blob stays, writing the next number is a compare-and-set.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from threading import Lock

from stepmark.runtime.blobs import Blobs
from stepmark.runtime.metrics import MODEL_CAP_USED
from stepmark.runtime.models.errors import OverBudgetError


@dataclass(frozen=True, slots=True)
class Reservation:
    month: str
    amount: Decimal


def _this_month() -> str:
    return f"{datetime.now(UTC):%Y-%m}"


class Ledger:
    def __init__(self, blobs: Blobs, cap: Decimal | None, month: Callable[[], str] = _this_month) -> None:
        self._blobs = blobs
        self._cap = cap
        self._month = month
        self._lock = Lock()
        self._latest: dict[str, tuple[int, Decimal]] = {}

    def reserve(self, amount: Decimal) -> Reservation:
        """Sets aside the most that a request can cost, so that requests under way cannot pass the cap."""
        reservation = Reservation(self._month(), amount)
        self._add(reservation.month, amount, capped=True)
        return reservation

    def settle(self, reservation: Reservation, cost: Decimal) -> None:
        if cost != reservation.amount:
            self._add(reservation.month, cost - reservation.amount, capped=False)

    def _add(self, month: str, amount: Decimal, capped: bool) -> None:
        if self._cap is None:
            return
        with self._lock:
            while True:
                number, total = self._catch_up(month)
                self._publish(total)
                if capped and total + amount > self._cap:
                    raise OverBudgetError(cap=self._cap)
                # The random part tells this entry from another replica's of the same amount.
                entry = f"{total + amount} {secrets.token_hex(8)}".encode()
                if self._blobs.remember(_recipe(month, number + 1), entry, lasting=True) == entry:
                    self._latest[month] = number + 1, total + amount
                    self._publish(total + amount)
                    return

    def _publish(self, total: Decimal) -> None:
        MODEL_CAP_USED.set(float(total / self._cap) if self._cap else 1)

    def _catch_up(self, month: str) -> tuple[int, Decimal]:
        """The last entry. Strides double and halve, so a restart need not read the whole month."""
        number, total = self._latest.get(month, (0, Decimal(0)))
        stride = 1
        while stride:
            if entry := self._blobs.recall(_recipe(month, number + stride), lasting=True):
                number, total = number + stride, Decimal(entry.split()[0].decode())
                stride *= 2
            else:
                stride //= 2
        self._latest[month] = number, total
        return number, total


def _recipe(month: str, number: int) -> str:
    return f"model spending {month} {number}"
