"""Reads an answer row by row, drawing its constructions into the figure."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from services.proof_check.geometry.preparation import Prepared
from services.proof_check.geometry.rows import Cells, looser_splits, split_row
from stepmark.marking.checks import Line
from stepmark.maths.geometry import constructions
from stepmark.maths.geometry.facts import POINT, Fact, split_points
from stepmark.maths.geometry.layout import Layout, NoSuchObjectError
from stepmark.maths.geometry.objects import Objects, ReadingError
from stepmark.maths.geometry.phrases import REMARK
from stepmark.maths.geometry.reasons import Reason, read_reason
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.statements import MAX_LENGTH, Claim, read_statement
from stepmark.maths.geometry.symbols import standard
from stepmark.maths.geometry.writing import segments_of
from stepmark.wording import Message

MAX_NEW_POINTS = 10
_LOOK_AHEAD = 12
_TRIANGLES = rf"△?(?:{POINT}){{3}}(?:(?:,| and) △?(?:{POINT}){{3}})?"
_SCAFFOLDING = re.compile(
    r"(?:to |we (?:need|want|have) to |required to )?(?:prove|show|rtp|goal|claim|behauptung|zu zeigen)\b.*"
    rf"|(?:in|consider|look at|compare|betrachte) (?:right )?{_TRIANGLES}(?: so)? ?:?"
    r"|[A-Z]?[a-z ]*q ?\.?e ?\.?d|QED|Q\.E\.D",
    re.IGNORECASE,
)
"""`To prove: …`, `In △ABC and △DEF` and `QED`, which claim nothing."""
_CLAIMS_SOMETHING = re.compile(
    rf"[=<>≅~∥⊥∠△≤≥≠]|(?:{POINT}){{2}}|\b(?:equal|congruent|similar|parallel|perpendicular|midpoint|bisects?|isosceles"
    r"|parallelogram|rhombus|rectangle|square|right (?:angle|triangle)|tangent|supplementary|same)\b"
)


@dataclass(frozen=True, slots=True)
class Row:
    line: Line
    label: int | None = None
    item: int | None = None
    claims: tuple[Claim, ...] = ()
    defined: tuple[Claim, ...] = ()
    """True by construction, or by naming an unknown."""
    joins: tuple[tuple[str, str], ...] = ()
    reason: Reason = Reason()  # noqa: RUF009 - frozen
    grounds: tuple[Claim, ...] = ()
    """What the reason says, if it is itself a statement."""
    error: Message | None = None
    notes: tuple[Message, ...] = ()

    @property
    def says_something(self) -> bool:
        return bool(self.claims or self.defined or self.joins)


def read_answer(prepared: Prepared, lines: Sequence[Line]) -> tuple[list[Row], Scene]:
    reader = _Reader(prepared, lines)
    rows = [reader.row(place) for place in range(len(lines))]
    segments = [
        segment
        for row in rows
        for segment in (*row.joins, *segments_of(c.fact for c in row.defined + row.claims))
    ]
    return rows, Scene(reader.scene.layout.with_lines(segments), reader.scene.figures)


class _Reader:
    def __init__(self, prepared: Prepared, lines: Sequence[Line]) -> None:
        self._prepared, self._lines = prepared, lines
        self._cells = [split_row(line.text[:MAX_LENGTH]) for line in lines]
        self.scene = prepared.scene

    def row(self, place: int) -> Row:
        cells, line = self._cells[place], self._lines[place]
        row = Row(line, cells.label, cells.item if self._prepared.problem.items else None)
        if row.item is not None and row.item >= len(self._prepared.goals):
            return replace(
                row, item=None, error=ReadingError("no_such_item", label=chr(ord("a") + row.item)).message
            )
        if len(line.text) > MAX_LENGTH:
            return replace(row, error=ReadingError("too_long", limit=str(MAX_LENGTH)).message)
        errors = []
        for statement, reason in [(cells.statement, cells.reason), *looser_splits(cells.statement)]:
            try:
                return self._read(replace(row, reason=read_reason(reason or cells.reason)), statement, place)
            except ReadingError as error:
                errors.append(error.message)
        return replace(row, error=next((e for e in errors if e.key != "geometry.unreadable"), errors[0]))

    def _read(self, row: Row, statement: str, place: int) -> Row:
        text = standard(statement, self.scene.generic.points)
        if _SCAFFOLDING.fullmatch(text) or REMARK.fullmatch(text):
            return row
        new = [name for name in dict.fromkeys(split_points(text)) if name not in self.scene.generic.points]
        if constructions.is_construction(text) or "construction" in row.reason.cited:
            text = constructions.as_statement(text)
            if constructions.only_joins(text) and not new:
                names = split_points(text)
                return replace(row, joins=tuple(zip(names[::2], names[1::2], strict=False)))
            if new and _CLAIMS_SOMETHING.search(text):
                return self._noted(self._construct(row, text, new, place), place)
        if not _CLAIMS_SOMETHING.search(text) and not split_points(re.sub(r"\bI\b", "", text)):
            return row
        claims = self._claims(text, self.scene.layout)
        return self._noted(self._name_unknowns(row, claims), place)

    def _claims(self, text: str, layout: Layout, new: Sequence[str] = ()) -> list[Claim]:
        claims = read_statement(text, Objects(layout, self._prepared.scene.layout), new)
        _require_objects(() if new else claims, layout)
        return claims

    def _name_unknowns(self, row: Row, claims: Sequence[Claim]) -> Row:
        scene, defined = self.scene, []
        for claim in claims:
            fresh = [
                m
                for m in claim.fact.measures
                if m.kind == "unknown" and m.points[0] not in scene.generic.unknowns
            ]
            if fresh:
                named = len(fresh) == 1 and constructions.with_unknown(
                    scene, scene.layout.canonical(claim.fact), fresh[0]
                )
                if not named:
                    raise ReadingError("unknown_letter", name=fresh[0].points[0])
                scene = named
                defined.append(claim)
        self.scene = scene
        return replace(row, claims=tuple(c for c in claims if c not in defined), defined=tuple(defined))

    def _construct(self, row: Row, text: str, new: Sequence[str], place: int) -> Row:
        if (
            len(self.scene.generic.points) + len(new)
            > len(self._prepared.scene.generic.points) + MAX_NEW_POINTS
        ):
            raise ReadingError("too_many_points", limit=str(MAX_NEW_POINTS))
        claims = self._claims(text, self.scene.layout, new)
        if any(m.kind in ("arc", "major_arc", "unknown") for claim in claims for m in claim.fact.measures):
            raise ReadingError("cannot_construct", names=", ".join(new))
        facts = constructions.defining([claim.fact for claim in claims], new, self.scene.layout)
        layouts = constructions.placements(self.scene, facts, new)
        if len(layouts) > 1:
            layouts.sort(key=lambda layout: self._false_rows(layout, place))
        scenes = (constructions.extended(self.scene, layout, facts, new) for layout in layouts)
        scene = next((scene for scene in scenes if scene), None)
        if scene is None:
            raise ReadingError("cannot_construct", names=", ".join(new))
        _require_objects(claims, scene.layout)
        self.scene = Scene(scene.layout.with_lines(segments_of(facts)), scene.figures)
        written = {claim.fact: claim for claim in claims}
        defined = tuple(written.get(fact, Claim(fact, text, "implied")) for fact in facts)
        return replace(
            row, claims=tuple(c for c in claims if c.fact not in facts), defined=defined, reason=Reason()
        )

    def _false_rows(self, layout: Layout, place: int) -> int:
        """Where a construction leaves a choice, the student drew the one that the next rows speak of."""
        return sum(self._is_false(cells, layout) for cells in self._cells[place + 1 : place + _LOOK_AHEAD])

    def _is_false(self, cells: Cells, layout: Layout) -> bool:
        try:
            claims = self._claims(standard(cells.statement, layout.figure.points), layout)
        except ReadingError:
            return False
        facts = [layout.canonical(claim.fact) for claim in claims if _is_valued(claim.fact, layout)]
        return not all(map(layout.figure.satisfies, facts))

    def _noted(self, row: Row, place: int) -> Row:
        notes = []
        if re.search(f"{POINT}{POINT}|∠", row.reason.text):
            with suppress(ReadingError):
                row = replace(row, grounds=tuple(self._claims(standard(row.reason.text), self.scene.layout)))
        if row.grounds and not row.reason.cited:
            row = replace(row, reason=replace(row.reason, has_words=False))
        if row.claims and row.reason.has_words and not row.reason.cited:
            notes.append(Message("geometry.unknown_reason", {"reason": row.reason.text}))
        labels = [cells.label for cells in self._cells[:place] if cells.label is not None] or range(
            1, place + 1
        )
        notes += [
            Message("geometry.no_such_row", {"row": str(n)}) for n in row.reason.rows if n not in labels
        ]
        return replace(row, notes=tuple(notes))


def _is_valued(fact: Fact, layout: Layout) -> bool:
    return all(m.points[0] in layout.figure.unknowns for m in fact.measures if m.kind == "unknown")


def _require_objects(claims: Sequence[Claim], layout: Layout) -> None:
    try:
        for claim in claims:
            layout.canonical(claim.fact)
    except NoSuchObjectError as error:
        raise ReadingError("no_such_object", name=str(error)) from None
