"""Sets a line of tokens out in two dimensions, as unevenly as a person would."""

from tools.formula_reader.boxes import NO_TOKEN, Box, path, stretched
from tools.formula_reader.hand import Hand
from tools.formula_reader.symbols import (
    AXIS,
    FUNCTIONS,
    LARGE,
    MATRICES,
    OPERATORS,
    RELATIONS,
    SPACE,
    UMLAUTS,
    X_HEIGHT,
)

_SPACED = {*RELATIONS, *OPERATORS}
_NAMES = set(FUNCTIONS)
_CLOSERS = {"(": ")", "[": "]", r"\{": r"\}", "|": "|"}
_BRACKETS = {*_CLOSERS, *_CLOSERS.values()}
_ENDS = {"}", "&", r"\\", *(rf"\end{{{name}}}" for name in MATRICES)}
_WIDE_GAP, _OVERLINE = r"\quad", r"\overline"
_SMALLEST = 0.42


class Layout:
    def __init__(self, tokens: list[str], hand: Hand) -> None:
        self._tokens, self._at = [*tokens, "}"], 0
        self._hand, self._between, self._chance = hand, hand.random.uniform, hand.random.random

    def row(self, size: float = 1.0, until: str = "}") -> Box:
        hand, row, previous, drift = self._hand, Box(), "", 0.0
        opened: list[tuple[str, int]] = []
        while (token := self._tokens[self._at]) not in _ENDS and token != until:
            self._at += 1
            if token == _WIDE_GAP:
                row.width += self._between(0.5, 2.2) * size
                continue
            box = self._item(token, size)
            if opened and token == opened[-1][0]:
                self._fit_brackets(row, opened.pop()[1], box, size)
            elif token in _CLOSERS:
                opened.append((_CLOSERS[token], len(row.marks)))
            if self._tokens[self._at] in "_^":
                self._add_scripts(box, token, size)
            gap = hand.operator_gap if token in _SPACED or previous in _SPACED else hand.gap
            if previous in _NAMES or token in _NAMES or previous == ",":
                gap += self._between(0, 0.35)
            gap = (gap * hand.vary(2.5) + hand.stray(0.4)) * size**1.5
            drift = 0.6 * drift + hand.stray(0.5 * size)
            row.put(box, row.width + gap if previous else 0, drift)
            previous = token
        return row

    def _group(self, size: float, until: str = "}") -> Box:
        self._at += 1
        box = self.row(max(size, _SMALLEST), until)
        self._at += 1
        return box

    def _item(self, token: str, size: float) -> Box:
        place = self._at - 1
        if token in _NAMES:
            return self._word(token[1:], size, [place] * len(token))
        match token:
            case r"\frac":
                return self._fraction(size, place)
            case r"\sqrt":
                return self._root(size, place)
            case r"\overline" | r"\vec":
                return self._accent(token, size, place)
            case r"\text{":
                return self._text(size)
            case r"\ldots":
                dot, step = r"\cdot" if self._chance() < 0.4 else ".", self._between(0.25, 0.55) * size
                box = self._symbol(dot, size, place).put(self._symbol(dot, size, place), step)
                return box.put(self._symbol(dot, size, place), 2 * step)
        if token.startswith(r"\begin"):
            return self._matrix(MATRICES[token[7:-1]], size, place)
        return self._symbol(token, size, place)

    def _symbol(self, symbol: str, size: float, place: int = NO_TOKEN) -> Box:
        hand = self._hand
        if symbol in UMLAUTS:
            box = self._symbol(UMLAUTS[symbol], size, place)
            above, width = box.top + 0.2 * size, box.width
            return box.put(self._symbol(".", size), 0.2 * width, above).put(
                self._symbol(".", size), 0.7 * width, above
            )
        glyph = hand.glyph(symbol)
        bottom, top, width = glyph.bottom, glyph.top, glyph.width * hand.breadth * hand.vary()
        scale, pivot = hand.vary(0.8) * hand.bias(symbol), 0.2
        if symbol in _SPACED:
            scale, pivot = hand.operator_size * scale, AXIS
        elif symbol in _BRACKETS:
            scale, pivot = scale * hand.bracket_size, AXIS
        elif symbol in LARGE:
            scale, pivot = self._between(0.75, 1.8), AXIS
        elif top == X_HEIGHT:
            scale, pivot = scale * hand.x_height, 0.0
            if bottom < 0 and self._chance() < 0.3:
                lift = self._between(0, 0.3)
                bottom, top = bottom + lift, top + lift
        elif symbol == ",":
            scale, pivot = self._between(0.8, 2), 0.0
        elif symbol == "." and self._chance() < 0.2:
            bottom, top = bottom + 0.15, top + 0.15
        bottom, top = pivot + (bottom - pivot) * scale, pivot + (top - pivot) * scale
        return stretched(glyph.pieces, width * scale * size, bottom * size, top * size, place)

    def _word(self, letters: str | list[str], size: float, places: list[int] | range) -> Box:
        hand, box, previous = self._hand, Box(), ""
        for letter, place in zip(letters, places, strict=False):
            if letter == SPACE:
                box.width += hand.word_gap * hand.vary(2) * size
            else:
                written = self._symbol(letter, size, place)
                joined = (
                    hand.joins_letters and previous.islower() and letter.islower() and self._chance() < 0.8
                )
                written.marks[0].joined = joined
                gap = (0.02 if hand.joins_letters else 0.09 + 0.5 * hand.gap) + hand.stray(0.45)
                box.put(written, box.width + gap * size if previous else 0, hand.stray(0.3 * size))
            previous = letter
        return box

    def _text(self, size: float) -> Box:
        start, end = self._at, self._tokens.index("}", self._at)
        self._at = end + 1
        return self._word(self._tokens[start:end], size, range(start, end))

    def _fit_brackets(self, row: Box, opening: int, closing: Box, size: float) -> None:
        inside = row.marks[opening + 1 :]
        if not inside or self._chance() < 0.15:
            return
        top = max(mark.y + mark.height / 2 for mark in inside)
        bottom = min(mark.y - mark.height / 2 for mark in inside)
        if top - bottom > 1.7 * size:
            for mark in (row.marks[opening], closing.marks[0]):
                mark.y = (top + bottom) / 2 + self._hand.stray(size)
                mark.height = (top - bottom) * self._between(0.75, 1.15)
            closing.bottom, closing.top = mark.y - mark.height / 2, mark.y + mark.height / 2
            row.bottom, row.top = min(row.bottom, closing.bottom), max(row.top, closing.top)

    def _add_scripts(self, base: Box, token: str, size: float) -> None:
        hand, width, bottom, top = self._hand, base.width, base.bottom, base.top
        stacked = self._chance() < {r"\lim": 0.92, r"\sum": 0.8, r"\prod": 0.85, r"\int": 0.3}.get(token, 0)
        while (kind := self._tokens[self._at]) in "_^":
            self._at += 1
            small = size * hand.script_size * hand.vary()
            script = self._group(small)
            if stacked:
                x, gap = (width - script.width) / 2 + hand.stray(2 * size), self._between(0.05, 0.45) * size
                base.put(script, x, top + gap - script.bottom if kind == "^" else bottom - gap - script.top)
                continue
            x = width + (0.6 * hand.gap + hand.stray(0.7)) * size
            if kind == "^":
                lowest = max(top + (hand.raised + hand.stray(0.7)) * size, 0.42 * size)
                base.put(script, x, lowest - max(script.bottom, -0.9 * small) * 0.7)
            else:
                floor = bottom if token in LARGE or token in _BRACKETS else 0.3 * bottom
                base.put(script, x, floor - (hand.lowered + hand.stray(0.8)) * min(script.top, 1.1 * small))
        if stacked:
            overhang = -min(mark.x - mark.width / 2 for mark in base.marks)
            for mark in base.marks:
                mark.x += overhang
            base.width += overhang

    def _bar(self, width: float, y: float, place: int) -> Box:
        bend = self._between(0.01, 0.05) * min(width, 3) ** 0.7
        return stretched(self._hand.glyph("-").pieces, width, y - bend, y + bend, place)

    def _fraction(self, size: float, place: int) -> Box:
        hand = self._hand
        above, below = self._group(size * hand.fraction_size), self._group(size * hand.fraction_size)
        longest = max(above.width, below.width)
        width, axis = (
            max(longest + self._between(-0.15, 0.8) * size, 0.6 * size),
            (AXIS - 0.06 + hand.stray(1.3)) * size,
        )
        box = self._bar(width, axis, place)
        for part in (above, below):
            x = (width - part.width) * min(0.5 + hand.stray(1.5), 1) + hand.stray(0.5 * size)
            gap = hand.fraction_gap * hand.vary(2.5) * size
            box.put(part, x, axis + gap - part.bottom if part is above else axis - gap - part.top)
        return box

    def _root(self, size: float, place: int) -> Box:
        between = self._between
        degree = self._group(size * 0.5, "]") if self._tokens[self._at] == "[" else None
        inside = self._group(size * between(0.8, 1))
        top, bottom = inside.top + between(0.12, 0.5) * size, inside.bottom - between(-0.1, 0.3) * size
        knee = bottom + min((top - bottom) * between(0.3, 0.75), 1.2 * size)
        lead = between(0.1, 0.3) * size if self._chance() < 0.35 else 0.0
        foot = lead + between(0.12, 0.4) * size
        head = foot + between(0.03, 0.4) * size
        start = head + between(0.05, 0.4) * size
        end = complex(
            start + max(inside.width + between(-0.3, 0.5) * size, 0.8 * inside.width),
            top + between(-0.08, 0.2) * size,
        )
        corners = [complex(lead, knee), complex(foot, bottom), complex(head, top), end]
        if lead:
            corners.insert(0, complex(0, knee - between(0, 0.2) * size))
        if self._chance() < 0.2:
            corners.append(end - 0.25j * size)
        box = path(corners, place).put(inside, start)
        return box.put(degree, foot - degree.width, knee + 0.15 * size - degree.bottom) if degree else box

    def _accent(self, token: str, size: float, place: int) -> Box:
        box = self._group(size)
        y, width = box.top + self._between(0.15, 0.4) * size, box.width + 0.1 * size
        if token == _OVERLINE:
            return box.put(self._bar(width, y, place), 0)
        arrow = self._hand.glyph(r"\rightarrow").pieces
        return box.put(stretched(arrow, max(width, 0.6 * size), y - 0.05 * size, y + 0.25 * size, place), 0)

    def _matrix(self, brackets: str, size: float, place: int) -> Box:
        rows: list[list[Box]] = [[]]
        while not self._tokens[self._at - 1].startswith(r"\end"):
            rows[-1].append(self.row(size * 0.9))
            if self._tokens[self._at] == r"\\":
                rows.append([])
            self._at += 1
        across = max(cell.width for row in rows for cell in row) + self._between(0.6, 1.4) * size
        down, box = self._between(1.4, 2.1) * size, Box()
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                x = 0.3 * size + across * (column + 0.5) - cell.width / 2 + self._hand.stray(size)
                box.put(cell, x, ((len(rows) - 1) / 2 - line) * down + self._hand.stray(size))
        shape = (
            0.08 * size if brackets == "||" else 0.45 * size,
            box.bottom - 0.2 * size,
            box.top + 0.2 * size,
        )
        box.put(stretched(self._hand.glyph(brackets[0]).pieces, *shape, place), 0)
        return box.put(
            stretched(self._hand.glyph(brackets[1]).pieces, *shape, self._at - 1), box.width + 0.25 * size
        )
