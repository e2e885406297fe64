"""What an answer has come to so far: its results, its slips, and what it has only assumed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from services.proof_check.calculation.closeness import decimal_of, is_written_out, same, spoken
from services.proof_check.calculation.knowledge import AS_WRITTEN, Form, Knowledge, Variant, as_node
from services.proof_check.calculation.meanings import Meanings
from services.proof_check.calculation.quantities import numeric
from services.proof_check.calculation.setting import Setting
from stepmark.marking.checks import Basis, Finding, Span
from stepmark.maths.tree import PI, Node, is_equation
from stepmark.maths.units import Unit
from stepmark.wording import Message

_MAX_VARIANTS = 12
_MAX_FORMS = 24
_LOOK_BACK = 40
_AS_PERCENTAGES = (Fraction(1), Fraction(100), Fraction(1, 100))
_PI_AS_WRITTEN = frozenset({"3.14", "3.142", "3.141", "3.1416", "3.1415", "3.14159"})


def note(key: str, **values: object) -> Message:
    return Message(f"calculation.{key}", {name: str(value) for name, value in values.items()})


class Certainty(Enum):
    CERTAIN = auto()
    LIKELY = auto()
    """Charged if the answer is wrong, and left to the teacher if it is right."""
    POSSIBLE = auto()
    """The letter may have been given a new meaning, so it is charged only if it explains a wrong answer."""


@dataclass(slots=True)
class Slip:
    finding: Finding
    certainty: Certainty
    should_be: tuple[Fraction, ...] = ()
    is_undone: bool = False
    may_follow_on: bool = False
    """Whether the line may be right by an earlier one, which is then the one at fault."""


@dataclass(slots=True, eq=False)
class Result:
    """A number at which a clause arrives."""

    line: int
    written: Node
    """Without its unit."""
    variants: tuple[Variant, ...]
    """The value as written comes first."""
    unit: Unit | None = None
    letter: str = ""
    said: frozenset[str] = frozenset()
    """The words that may say what it is."""
    in_words: bool = False
    is_worked: bool = False
    step: Fraction = Fraction(0)
    """The smallest unit of a value such as `2 h 5 min`."""
    is_aside: bool = False
    is_rejected: bool = False
    rivals: list["Result"] = field(default_factory=list)
    """Those given as alternatives, itself among them."""

    @property
    def value(self) -> Fraction:
        return self.variants[0].value

    @property
    def shown(self) -> str:
        return spoken(self.value, self.unit, like=self.written)


class Share(NamedTuple):
    """What so many parts, or so many per cent, are said to be worth."""

    line: int
    kind: str
    parts: Fraction
    worth: tuple[Variant, ...]


class Statement(NamedTuple):
    """A line with letters, which may be a formula that was asked for."""

    line: int
    node: Node
    is_assumed: bool = False
    """Whether it follows from nothing before it, as a set-up does."""

    @property
    def is_value(self) -> bool:
        return is_equation(self.node) and self.node.args[0].op == "symbol" and not self.node.args[1].letters

    @property
    def is_set_up(self) -> bool:
        return self.is_assumed and not self.is_value


@dataclass(slots=True)
class Ledger:
    setting: Setting
    meanings: Meanings
    knowledge: Knowledge
    line: int = 0
    results: list[Result] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    declared: dict[str, frozenset[str]] = field(default_factory=dict)
    """What the student says each letter stands for."""
    settled: set[str] = field(default_factory=set)
    """The letters that have been brought to a number."""
    pool: list[tuple[Variant, ...]] = field(default_factory=list)
    used: list[tuple[int, Node]] = field(default_factory=list)
    """The numbers that went into calculations, with their lines."""
    written: dict[int, list[tuple[Node, ...]]] = field(default_factory=dict)
    """The members of each line's clauses."""
    confirmed: set[int] = field(default_factory=set)
    """The lines in which something was checked and held."""
    shares: list[Share] = field(default_factory=list)
    rests_on: dict[int, set[int]] = field(default_factory=dict)
    is_positive: bool = False
    """Whether the student has ruled out negative roots."""
    units_named: set[tuple[tuple[str, int], ...]] = field(default_factory=set)
    """As in "let t be the time in hours"."""

    def confirm(self, *earlier: int) -> None:
        self.confirmed.add(self.line)
        self.rests_on.setdefault(self.line, set()).update(set(earlier) - {self.line})

    def slip(
        self,
        kind: str,
        certainty: Certainty,
        said: Sequence[Message],
        at: Node,
        should_be: Iterable[Fraction] = (),
    ) -> int:
        basis = Basis.SAMPLED if at.ops & {"constant", "call", "integral"} else Basis.PROVED
        finding = Finding(kind, self.line, basis, tuple(said), Span(*at.span) if at.span else None)
        self.slips.append(Slip(finding, certainty, tuple(should_be)))
        return len(self.slips) - 1

    def forms(self, node: Node) -> list[Form]:
        """The formula as written, and with the earlier results in it unrounded or put right."""
        options: dict[Node, list[Form]] = {}

        def collect(part: Node) -> Node | None:
            found = self._origins(part) if is_written_out(part) and part.op != "neg" else []
            options.update({part: found} if found else {})
            return part if found else None

        _changed(node, collect)
        # Both ends of the list matter most: nothing changed, and everything.
        choices = islice(product(*([Form(part), *more] for part, more in options.items())), _MAX_FORMS - 1)
        return [
            Form(
                _changed(node, dict(zip(options, (form.node for form in choice), strict=True)).get),
                AS_WRITTEN.union(*(form.repairs for form in choice)),
            )
            for choice in dict.fromkeys((*choices, tuple(more[-1] for more in options.values())))
        ]

    def _origins(self, written: Node) -> list[Form]:
        if written.name in _PI_AS_WRITTEN:
            return [Form(PI)]
        digits, value = decimal_of(written), numeric(written)
        scales = _AS_PERCENTAGES if digits and digits.figures > 2 else _AS_PERCENTAGES[:1]
        for scale, variants in product(scales, reversed(self.pool[-_LOOK_BACK:])) if value else ():
            own = [abs(variant.value * scale) for variant in variants if not variant.repairs]
            if value and any(
                same(one, value) or (digits and digits.figures > 1 and digits.stands_for(one)) for one in own
            ):
                others = [
                    one
                    for one in scaled(variants, scale if variants[0].value >= 0 else -scale)
                    if not same(one.value, value)
                ]
                return [Form(as_node(one.value), one.repairs) for one in others[:3]]
        return []


def _changed(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """Outermost parts first. The 2 of a square is no result, and is left alone."""
    if (found := change(node)) or not node.args:
        return found or node
    is_square = node.op == "pow" and node.args[1].name in ("2", "3")
    return node.with_args(
        arg if is_square and index else _changed(arg, change) for index, arg in enumerate(node.args)
    )


def merged(*groups: Iterable[Variant]) -> tuple[Variant, ...]:
    """Each value once, with its fewest repairs. The first stays first."""
    kept: list[Variant] = []
    every = [variant for group in groups for variant in group]
    for variant in (*every[:1], *sorted(every[1:], key=lambda one: len(one.repairs))):
        if not any(same(variant.value, other.value) for other in kept):
            kept.append(variant)
    return tuple(
        kept if len(kept) <= _MAX_VARIANTS else (*kept[: _MAX_VARIANTS // 2], *kept[-_MAX_VARIANTS // 2 :])
    )


def repaired(variants: Iterable[Variant], slip: int) -> list[Variant]:
    return [Variant(variant.value, variant.repairs | {slip}) for variant in variants]


def scaled(variants: Iterable[Variant], factor: Fraction) -> list[Variant]:
    return [Variant(variant.value * factor, variant.repairs) for variant in variants]
