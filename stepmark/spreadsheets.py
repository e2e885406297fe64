"""Reads tables as people save them: CSV in any spreadsheet's dialect, xlsx, or JSON Lines."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any

from stepmark.errors import BadInputError
from stepmark.text import editor_lines, json_row

MAX_SHEET_BYTES = 30_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ROWS = 100_000
MAX_COLUMNS = 200
_MOST_TITLE_ROWS = 30
_DELIMITERS = ",;\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

_Lines = Iterable[tuple[int, list[str]]]


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    """Such as `marks.csv:7`, to start a message with."""
    cells: Mapping[str, Any]
    """By `heading`. A spreadsheet's cells are trimmed text; those of JSON Lines are as they were written."""


def heading(written: str) -> str:
    """The form in which columns are looked up, so that `Sample_Answer ` is `sample answer`."""
    return " ".join(written.replace("_", " ").casefold().split()).strip(" :*")


def read_sheet(content: bytes, name: str, headings: Collection[str]) -> list[Row]:
    """The rows that are not empty. The header is the first row with one of `headings`; titles may precede it.

    The format is told from the content, since `name` is only for messages.
    """
    if len(content) > MAX_SHEET_BYTES:
        raise BadInputError(f"{name} is larger than the limit of {MAX_SHEET_BYTES:,} bytes.")
    wanted = [heading(one) for one in headings]
    if content.startswith(_OLD_EXCEL):
        raise BadInputError(f"{name} is an old or encrypted Excel file. Save it as .xlsx or CSV.")
    if content.startswith(b"PK\x03\x04"):
        rows = _workbook_rows(content, name, wanted)
    elif (text := _decoded(content, name)).lstrip().startswith(("{", "[{", "[\n", "[\r")):
        rows = _limited(_json_rows(text, name), name)
    else:
        rows = _csv_rows(text, name, wanted)
    if rows is None:
        raise BadInputError(f"{name} has no column headed {' or '.join(f'`{one}`' for one in wanted)}.")
    return rows


def read_number(cell: object) -> Fraction | None:
    """A cell such as `2`, `1.5`, `1,5`, `1½` or `1E+02`. None for anything else, and for `1,000`."""
    text = str(cell).strip().lstrip("'").replace("\N{MINUS SIGN}", "-")
    text = re.sub(r"^(\d*) ?½$", r"\1.5", text)
    if not re.fullmatch(r"[+-]?(\d{1,15}([.,]\d{0,20})?|[.,]\d{1,20})([eE][+-]?\d\d?)?", text):
        return None
    return None if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text) else Fraction(text.replace(",", "."))


def _decoded(content: bytes, name: str) -> str:
    marked = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Excel's plain "CSV" is cp1252 in western Europe and the Americas.
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadInputError(f"{name} is not CSV, xlsx or JSON Lines. Save it as CSV with the encoding UTF-8.")


def _limited(rows: Iterator[Row], name: str) -> list[Row]:
    taken = list(islice(rows, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        raise BadInputError(f"{name} has more rows than the limit of {MAX_ROWS:,}.")
    return taken


def _json_rows(text: str, name: str) -> Iterator[Row]:
    for number, line in enumerate(editor_lines(text), start=1):
        if not line.strip():
            continue
        place = f"{name}:{number}"
        try:
            row = json_row(line)
        except BadInputError as error:
            raise BadInputError(f"{place}: {error}") from None
        yield Row(place, {heading(key): cell for key, cell in row.items()})


def _csv_rows(text: str, name: str, wanted: Collection[str]) -> list[Row] | None:
    """The delimiter is the one that splits the header best: answers are too full of commas to sniff."""

    def header_width(delimiter: str) -> int:
        try:
            return len(_header(iter(_csv_lines(text, name, delimiter)), wanted))
        except BadInputError:
            return 0

    return _table(_csv_lines(text, name, max(_DELIMITERS, key=header_width)), name, wanted)


def _csv_lines(text: str, name: str, delimiter: str) -> _Lines:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise BadInputError(
            f"{name}:{start}: The row is not valid CSV: {error}. Check its quotation marks."
        ) from None


def _workbook_rows(content: bytes, name: str, wanted: Collection[str]) -> list[Row] | None:
    """Those of the first worksheet that has the header."""
    from openpyxl import load_workbook

    try:
        # Python unpacks no more of an entry than the size that is stated here.
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(content)).infolist()) > (
            MAX_UNPACKED_BYTES
        ):
            raise BadInputError(f"{name} unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes.")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            tables = (_table(_worksheet_lines(sheet), name, wanted) for sheet in book.worksheets)
            return next((rows for rows in tables if rows is not None), None)
    except BadInputError:
        raise
    except Exception:  # noqa: BLE001 - openpyxl lets through whatever its parsers raise
        raise BadInputError(f"{name} is not a readable workbook. Save it as .xlsx or CSV.") from None


def _worksheet_lines(sheet: Any) -> _Lines:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    for number, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True), start=1):
        # Excel's own last row. Empty ones count against no other limit.
        if number > 2**20:
            raise ValueError(number)
        if cells.count(None) < len(cells):
            yield number, ["" if cell is None else str(cell).replace("_x000D_", "") for cell in cells]


def _header(lines: Iterator[tuple[int, list[str]]], wanted: Collection[str]) -> list[str]:
    """Consumes the lines up to the header. A title may be one of the headings too, but it stands alone."""
    for _, cells in islice(lines, _MOST_TITLE_ROWS):
        headings = [heading(cell) for cell in cells]
        if sum(map(bool, headings)) > 1 and any(one in wanted for one in headings):
            return headings
    return []


def _table(lines: _Lines, name: str, wanted: Collection[str]) -> list[Row] | None:
    rest = iter(lines)
    headings = _header(rest, wanted)
    if not headings:
        return None
    if any(headings[MAX_COLUMNS:]):
        raise BadInputError(f"{name} has more columns than the limit of {MAX_COLUMNS}.")
    if twice := next((one for one in headings[:MAX_COLUMNS] if one and headings.count(one) > 1), ""):
        raise BadInputError(f"{name} has two columns headed `{twice}`. Rename one of them.")
    return _limited(_body(rest, name, headings), name)


def _body(lines: _Lines, name: str, headings: list[str]) -> Iterator[Row]:
    for number, written in lines:
        cells = [cell.strip() for cell in written]
        if any(cells[len(headings) :]):
            raise BadInputError(
                f"{name}:{number}: The row has more cells than the header. "
                'Put a cell that holds the separator in "quotation marks".'
            )
        # Tables that were pasted together repeat their header.
        if any(cells) and any(heading(cell) != one for cell, one in zip(cells, headings, strict=False)):
            cells += [""] * (len(headings) - len(cells))
            yield Row(f"{name}:{number}", {one: cells[at] for at, one in enumerate(headings) if one})
