"""A problem as its author wrote it, and the variant that one student gets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from stepmark.problems.document import parse_document, tidy_document
from stepmark.problems.faults import Fault, KeyFaultError, ProblemError
from stepmark.problems.multipart import ITEM_TYPES, PartsProblem
from stepmark.problems.parameters import ParameterError, Variation
from stepmark.problems.placeholders import filled
from stepmark.problems.types import PROBLEM_TYPES, Problem
from stepmark.text import decode, read_bytes

MAX_PROBLEM_BYTES = 200_000
_VARIATION_KEYS = ("parameters", "require")


@dataclass(frozen=True)
class ProblemFile:
    name: str
    document: Any
    lines: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> Self:
        """A file of examples that it names is looked for beside it."""
        file = cls.parse(decode(read_bytes(path, MAX_PROBLEM_BYTES), str(path)), str(path))
        return file.with_examples(str(path.parent / file.examples_file)) if file.examples_file else file

    @classmethod
    def parse(cls, text: str, name: str) -> Self:
        if len(text.encode()) > MAX_PROBLEM_BYTES:
            raise ProblemError(f"{name} is larger than the limit of {MAX_PROBLEM_BYTES:,} bytes.")
        return cls(name, *parse_document(text, name))

    @classmethod
    def of(cls, document: dict[str, Any], name: str) -> Self:
        return cls(name, tidy_document(document, name))

    @property
    def has_variants(self) -> bool:
        return isinstance(self.document, dict) and "parameters" in self.document

    @property
    def examples_file(self) -> str:
        """The file that `examples` names, if it is not a list."""
        named = self.document.get("examples") if isinstance(self.document, dict) else None
        return named.strip() if isinstance(named, str) else ""

    def with_examples(self, file: str) -> Self:
        return replace(self, document={**self.document, "examples": file})

    def variant(self, seed: str = "") -> Problem:
        """The problem with its parameters drawn. The same seed always gives the same problem."""
        model = self._model()
        try:
            return model.model_validate(self._drawn(seed))
        except ValidationError as error:
            raise self.error(_fault(detail, model) for detail in error.errors()) from None
        except ParameterError as error:
            raise self.error([error.fault]) from None

    def _drawn(self, seed: str) -> Any:
        variation = {key: self.document[key] for key in _VARIATION_KEYS if key in self.document}
        if not variation:
            return self.document
        rest = {key: entry for key, entry in self.document.items() if key not in variation}
        return filled(rest, Variation.model_validate(variation).draw(seed))

    def error(self, faults: Iterable[Fault]) -> ProblemError:
        return ProblemError("\n".join(self._describe(fault) for fault in faults))

    def _model(self) -> type[Problem]:
        if not isinstance(self.document, dict):
            raise self.error(
                [Fault("", "A problem is a set of `key: value` lines, such as `type: algebra`.")]
            )
        written = self.document.get("type")
        if isinstance(written, str) and written in PROBLEM_TYPES:
            return PROBLEM_TYPES[written]
        if written is None and "Type" in self.document:
            raise self.error([Fault("Type", "Keys are written in small letters: `type`.")])
        cause = "This key is missing." if written is None else f"`{written}` is not a type of problem."
        raise self.error([Fault("type", f"{cause} Write one of: {', '.join(PROBLEM_TYPES)}.")])

    def _describe(self, fault: Fault) -> str:
        nearest = fault.key
        while nearest and nearest not in self.lines:
            nearest = nearest.rpartition(".")[0]
        place = f"{self.name}:{self.lines[nearest]}" if nearest in self.lines else self.name
        return ": ".join(part for part in (place, fault.key, fault.message) if part)


def _fault(detail: ErrorDetails, model: type[Problem]) -> Fault:
    key = ".".join(map(str, detail["loc"]))
    if isinstance(blame := detail.get("ctx", {}).get("error"), KeyFaultError):
        return Fault(f"{key}.{blame.key}".strip("."), str(blame))
    match detail["type"]:
        case "missing":
            return Fault(key, "This key is missing. Add it.")
        case "extra_forbidden":
            in_part = model is PartsProblem and len(detail["loc"]) == 3
            models = ITEM_TYPES.values() if in_part else (model,)
            known = [info.alias or name for one in models for name, info in one.model_fields.items()]
            written = str(detail["loc"][-1]) if in_part else key
            close = get_close_matches(written, list({*known, *_VARIATION_KEYS} - {written}), n=1)
            remedy = f"Did you mean `{close[0]}`?" if close else "Remove it, or check its spelling."
            return Fault(key, f"There is no such key. {remedy}")
        case "string_type":
            return Fault(key, "This should be text. Put it in 'quotes'.")
        case "tuple_type" | "list_type":
            return Fault(key, "This should be a list. Write it as [first, second].")
    message = detail["msg"].removeprefix("Value error, ").replace("Input should", "This should")
    return Fault(key, message[:1].upper() + message[1:].rstrip(".") + ".")
