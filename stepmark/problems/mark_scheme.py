"""Splits a reference solution into parts and steps, and reads the marks written beside them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from stepmark.problems.part_labels import opened_part, part_labels
from stepmark.text import editor_lines

MAX_DERIVED_STEPS = 8

_NUMBER = r"(?:(?<= )-)?\d{1,3}(?:[.,]\d{1,2})?|½"
_UNIT = r"(?i:points?|pts?|marks?|punkte?|pkt|be|p)\b\.?|分"
_CODE = r"(?:d?M|A|B|E|R)[1-9](?:ft)?"
_MARK = re.compile(
    rf"(?:[-–—.·_…⋯]{{2}}|[…—⋯]|\\[lc]?dots) {{0,9}}(?P<led>{_NUMBER}) ?(?:{_UNIT})(?= *(?:$|[.,;)$(]))"
    rf"|[(\[] ?(?P<bracketed>{_NUMBER}) ?(?:{_UNIT}) ?[)\]]"
    rf"|(?:^|[.:;$)] |  |\t)(?P<bare>{_NUMBER}) (?i:points?|marks?|punkte?)\.?$"
    rf"|(?:\[|(?<=\s)\(|(?<=  )|\t)(?P<codes>{_CODE}(?:,? ?{_CODE}){{0,5}})(?:\]|\)?$)"
    r"|(?<=\s)\[(?P<lone>[1-9])\]$"
)
_OTHER_ROUTE = re.compile(
    r"[\s*#(]{0,9}(?i:(?:method|solution|proof|approach|way|lösungsweg|lösung|beweis|weg|variante)"
    r" (?:[2-9]|two|three|ii|iii)\b|alternativ|zweiter weg"
    r"|(?:second|another|third) (?:method|solution|proof))"
)
_ASIDE = re.compile(r"[\s(]{0,9}(?i:note|remark|hinweis|anmerkung)\s?:")
_RELATION = re.compile(r"[=<>≤≥≠≡∈]|\\(?:leq?|geq?|neq?|equiv|in|mid)\b")
_SENTENCE_END = re.compile(r"(?<=[^\d\s.]{2}[.;]|[\d$)][$)][.;]) +(?=[A-ZÄÖÜ])")
_LEADER = "-–—.·_…⋯ \t"


@dataclass(frozen=True, slots=True)
class Step:
    """A stretch of a reference that earns marks: a milestone."""

    text: str
    points: Fraction
    code: str = ""
    """An examiner's code, such as `M1`."""


@dataclass(frozen=True, slots=True)
class Part:
    label: str
    """As in the question; empty for a question in one piece, and for work before the first part."""
    routes: tuple[tuple[Step, ...], ...]
    """Alternatives, of which each is worth the whole part."""

    @property
    def points(self) -> Fraction:
        return sum((step.points for step in self.routes[0]), Fraction(0))


@dataclass(frozen=True, slots=True)
class MarkScheme:
    """The parts' points add up to the problem's `max_score`."""

    parts: tuple[Part, ...]
    stated_total: Fraction | None
    """What the marks written in the reference come to. None if it has none, and the steps count alike."""

    @property
    def stated(self) -> bool:
        return self.stated_total is not None


@dataclass(slots=True)
class _Route:
    marked: list[Step] = field(default_factory=list)
    """With the figures as written, which may be running totals."""
    rest: str = ""


@lru_cache(maxsize=64)
def read_scheme(reference: str, question: str, max_score: Fraction) -> MarkScheme:
    """Marks may be written `…… 3 points`, `(2 marks)`, `[M1]` or `3 Punkte`, singly or as running totals."""
    sections = _sections(reference, part_labels(question), max_score)
    stated = any(step.points for routes in sections.values() for route in routes for step in route.marked)
    parts = _stated_parts(sections, max_score) if stated else _derived_parts(sections)
    total = sum((part.points for part in parts), Fraction(0))
    scaled = (
        Part(part.label, tuple(_worth(route, part.points * max_score / total) for route in part.routes))
        for part in parts
    )
    return MarkScheme(tuple(scaled), total if stated else None)


def step_name(part: Part, route: int, number: int) -> str:
    """Such as `(b) 2 M1` for `number` 1. Students see it, so it gives nothing of the reference away."""
    label = part.label and f"({part.label})"
    return f"{label} {number + 1}{'′' * route} {part.routes[route][number].code}".strip()


def step_key(reference: int, part: Part, route: int, number: int) -> str:
    """Under which the checker reports a step as a milestone."""
    return f"{working_key(reference, part, route)}/{number}"


def working_key(reference: int, part: Part, route: int) -> str:
    """Under which the checker reports how much working an answer has, as a share of the route's."""
    return f"reference/{reference}/{part.label}/{route}"


def _sections(reference: str, labels: tuple[str, ...], max_score: Fraction) -> dict[str, list[_Route]]:
    label, route = "", _Route()
    sections = {label: [route]}
    for written in editor_lines(reference):
        line = written.strip()
        if opened := opened_part(line, labels):
            label, line = opened[0], line[opened[1] :].lstrip(" .:*")
        if opened or _OTHER_ROUTE.match(line):
            route = _Route()
            sections.setdefault(label, []).append(route)
        if not _ASIDE.match(line):
            _add_line(route, line, max_score)
    return {
        label: written_out
        for label, routes in sections.items()
        if (written_out := [route for route in routes if route.marked or _says_something(route.rest, label)])
    } or {"": [_Route(rest=reference)]}


def _says_something(text: str, label: str) -> bool:
    """Before the first part, words alone are a heading."""
    return bool(text.strip() if label else _RELATION.search(text))


def _add_line(route: _Route, line: str, max_score: Fraction) -> None:
    position = 0
    for mark in _MARK.finditer(line):
        text = (route.rest + line[position : mark.start()].rstrip(_LEADER)).strip()
        text += "$" * mark[0].startswith("$") + ")" * mark[0].startswith(")")
        points, position = _figure(mark), mark.end()
        is_heading = points == max_score and not route.marked and not _RELATION.search(text)
        route.rest = text + " " if points <= 0 else ""
        if points > 0 and text and not is_heading:
            route.marked.append(Step(text, points, mark["codes"] or ""))
        elif points > 0 and mark["codes"] and route.marked:
            last = route.marked.pop()
            route.marked.append(Step(last.text, last.points + points, f"{last.code} {mark['codes']}"))
    route.rest += line[position:] + "\n"


def _figure(mark: re.Match[str]) -> Fraction:
    if mark["codes"]:
        return Fraction(sum(map(int, re.findall(r"\d", mark["codes"]))))
    written = mark["led"] or mark["bracketed"] or mark["bare"] or mark["lone"]
    return Fraction(written.replace(",", ".").replace("½", "0.5"))


def _stated_parts(sections: dict[str, list[_Route]], max_score: Fraction) -> list[Part]:
    """Of the three ways to read the figures, takes the one whose total is nearest `max_score`."""
    readings = [_counted(sections, running=False, carried=False)]
    figures = [[step.points for step in route.marked] for routes in sections.values() for route in routes]
    coded = any(step.code for routes in sections.values() for route in routes for step in route.marked)
    rises = [later - earlier for route in figures for earlier, later in pairwise(route)]
    if not coded and sum(rise > 0 for rise in rises) >= 2 * sum(rise < 0 for rise in rises):
        readings += [_counted(sections, running=True, carried=carried) for carried in (True, False)]
    return min(readings, key=lambda parts: abs(sum(part.points for part in parts) - max_score))


def _counted(sections: dict[str, list[_Route]], *, running: bool, carried: bool) -> list[Part]:
    """`running` figures are totals so far; `carried` ones go on from one part to the next."""
    parts: list[Part] = []
    start, unmarked = Fraction(0), ""
    for label, routes in sections.items():
        counted = [_increments(route, start) if running else route.marked for route in routes]
        worth = max(sum((step.points for step in steps), Fraction(0)) for steps in counted)
        if not worth:
            # Its marks are included in the next figure.
            unmarked += routes[0].rest
            continue
        filled = (_filled(steps, route.rest, worth) for steps, route in zip(counted, routes, strict=True))
        led = ((replace(first, text=unmarked + first.text), *rest) for first, *rest in filter(None, filled))
        parts.append(Part(label, tuple(led)))
        start, unmarked = start + worth * carried, ""
    return parts


def _increments(route: _Route, start: Fraction) -> list[Step]:
    steps: list[Step] = []
    waiting = ""
    for step in route.marked:
        if step.points > start:
            steps.append(Step(waiting + step.text, step.points - start))
            start, waiting = step.points, ""
        else:
            waiting += step.text + "\n"
    return steps


def _filled(steps: list[Step], rest: str, worth: Fraction) -> tuple[Step, ...]:
    """An alternative with no marks of its own, or too few, is still worth the whole part."""
    left = worth - sum(step.points for step in steps)
    return (*steps, *_worth(_derived_steps(rest), left)) if left and rest.strip() else tuple(steps)


def _worth(steps: Sequence[Step], points: Fraction) -> tuple[Step, ...]:
    total = sum(step.points for step in steps)
    return tuple(replace(step, points=step.points * points / total) for step in steps)


def _derived_parts(sections: dict[str, list[_Route]]) -> list[Part]:
    return [
        Part(label, tuple(_derived_steps(route.rest) for route in routes))
        for label, routes in sections.items()
    ]


def _derived_steps(text: str) -> tuple[Step, ...]:
    """One for each sentence that states a formula, with the words that lead up to it."""
    stretches = [""]
    for sentence in _sentences(text):
        if _RELATION.search(stretches[-1]) and _is_whole(stretches[-1], sentence):
            stretches.append("")
        stretches[-1] += sentence
    if len(stretches) > 1 and not _RELATION.search(stretches[-1]):
        stretches[-2:] = ["".join(stretches[-2:])]
    count = min(len(stretches), MAX_DERIVED_STEPS)
    cuts = [len(stretches) * index // count for index in range(count + 1)]
    return tuple(Step("".join(stretches[start:end]).strip(), Fraction(1)) for start, end in pairwise(cuts))


def _sentences(text: str) -> Iterator[str]:
    for line in filter(str.strip, text.split("\n")):
        *earlier, last = _SENTENCE_END.split(line)
        yield from (sentence + " " for sentence in earlier)
        yield last + "\n"


def _is_whole(stretch: str, following: str) -> bool:
    """Not inside a display block, nor in the middle of a chain."""
    closed = stretch.count("\\[") <= stretch.count("\\]") and stretch.count("\\begin") <= stretch.count(
        "\\end"
    )
    return closed and stretch.count("$$") % 2 == 0 and not _RELATION.match(following.lstrip(" $&"))
