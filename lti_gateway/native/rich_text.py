"""Turns what an LMS's editor made of an answer back into the lines that the student typed."""

import re
from html.parser import HTMLParser

from stepmark.errors import BadInputError

_BREAKS = {"br", "p", "div", "li", "tr", "pre", "blockquote", "table", "hr", *(f"h{n}" for n in range(1, 7))}
_UNSEEN = {"script", "style", "head", "s", "del", "strike"}
_MEDIA = {"img", "iframe", "video", "audio", "object", "embed", "svg", "math", "canvas"}
_VOID = {"br", "hr", "img", "input", "meta", "link", "col", "wbr", "source", "embed"}
_SCRIPTS = {"sup": "^(", "sub": "_{"}
_ENDINGS = {"sup": ")", "sub": "}", "td": " | ", "th": " | "}
_SPACE = re.compile(r"\s+")


def typed_text(html: str) -> str:
    """Raises `BadInputError` if leaving something out would lose a part of the work."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    lines = (" ".join(line.split()).removesuffix(" |") for line in "".join(reader.pieces).split("\n"))
    return "\n".join(filter(None, lines))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._open: list[tuple[str, bool]] = []
        """Each open element, and whether it hides or crosses out what it holds."""

    @property
    def _hidden(self) -> bool:
        return any(hides for _, hides in self._open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        said = {name: value or "" for name, value in attrs}
        classes = said.get("class", "").split()
        if tag not in _VOID:
            # Canvas repeats each equation for screen readers.
            hides = tag in _UNSEEN or "line-through" in said.get("style", "") or "hidden-readable" in classes
            self._open.append((tag, hides))
        if self._hidden:
            return
        if tag == "img" and said.get("data-equation-content"):
            self.pieces.append(said["data-equation-content"].replace("\n", " "))
        elif tag in _MEDIA or "instructure_file_link" in classes or "@@PLUGINFILE@@" in said.get("href", ""):
            raise BadInputError("The answer holds a picture or an embedded file, which Stepmark cannot read.")
        else:
            self.pieces.append(self._gap(tag) + _SCRIPTS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        if all(tag != name for name, _ in self._open):
            return
        if not self._hidden:
            self.pieces.append(self._gap(tag) + _ENDINGS.get(tag, ""))
        while self._open.pop()[0] != tag:
            pass

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.pieces.append(data if self._within("pre") else _SPACE.sub(" ", data))

    def _gap(self, tag: str) -> str:
        """A table's row is one line, whatever its cells hold."""
        if tag not in _BREAKS:
            return ""
        return " " if tag != "tr" and self._within("td", "th") else "\n"

    def _within(self, *tags: str) -> bool:
        return any(name in tags for name, _ in self._open)
