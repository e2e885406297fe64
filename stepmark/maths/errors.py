"""Why a piece of mathematics gave no result."""

from stepmark.wording import Message


class UndefinedError(ArithmeticError):
    """There is no such value: a division by zero, the logarithm of a negative number."""


class UndecidedError(Exception):
    """The question is beyond the checker or beyond one of its limits."""

    def __init__(self, key: str = "algebra.undecided", **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, {name: str(value) for name, value in values.items()})


class UnreadError(Exception):
    """The text is not notation that the checker knows. `position` is where reading stopped."""

    def __init__(self, position: int, key: str = "notation.stopped", **values: object) -> None:
        super().__init__(key)
        self.position = position
        self._key = key
        self._values = {name: str(value) for name, value in values.items()}

    def message(self, text: str) -> Message:
        rest = text[self.position :].strip()
        if self._key == "notation.stopped" and not rest:
            return Message("notation.ends_early")
        return Message(self._key, {"column": str(self.position + 1), "rest": rest[:20], **self._values})
