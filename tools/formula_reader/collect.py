"""Turns the fetched sources and allographs.txt into one file of glyphs."""

import argparse
import io
import json
import pickle
import zipfile
from collections import defaultdict
from pathlib import Path
from string import ascii_letters, ascii_lowercase, digits

import numpy as np
from fontTools.ttLib import TTFont
from PIL import ImageFont
from scipy.ndimage import gaussian_filter1d

from tools.formula_reader.allographs import from_allographs
from tools.formula_reader.glyphs import Found, Glyph, glyph_of
from tools.formula_reader.symbols import DRAWN, GREEK, IF_HANGING, WIDTH
from tools.formula_reader.tracing import EM, traced

_GREEK = dict(zip("αβγδεθλμπρστφωΔΩ", GREEK, strict=True))
_IN_FONTS = {letter: letter for letter in digits + ascii_letters + "ß()[]+=<>?!/"} | {
    "×": r"\times", "÷": r"\div", "±": r"\pm", "%": r"\%", "{": r"\{", "}": r"\}", **_GREEK,
}  # fmt: skip
_IN_DETEXIFY = {
    "Sigma": r"\sum", "Pi": r"\prod", "varepsilon": r"\epsilon", "varphi": r"\phi", "leqslant": r"\leq",
    "geqslant": r"\geq", "longrightarrow": r"\rightarrow", "Longrightarrow": r"\Rightarrow", "ell": "l",
    "Longleftrightarrow": r"\Leftrightarrow", "textless": "<", "textgreater": ">", "ss": "ß", "mid": "|",
    "textbraceleft": r"\{", "textbraceright": r"\}", "textendash": "-", "textemdash": "-", "[": "[", "]": "]",
    "/": "/", "bot": r"\perp",
}  # fmt: skip


def _from_fonts(folder: Path) -> Found:
    for file in sorted(folder.iterdir()):
        typeface, plain = TTFont(file), io.BytesIO()
        typeface.flavor = None
        typeface.save(plain)
        font = ImageFont.truetype(io.BytesIO(plain.getvalue()), EM)
        for character, symbol in _IN_FONTS.items():
            if ord(character) in typeface.getBestCmap() and (strokes := traced(font, character)):
                heights = np.concatenate(strokes).imag
                span = IF_HANGING.get(symbol) if heights.min() < -0.22 * np.ptp(heights) else None
                yield symbol, glyph_of(symbol, strokes, file.name.split(".")[0], span)


def _steadied(points: np.ndarray) -> np.ndarray:
    """These were drawn with a mouse, whose path is shakier than a pen's."""
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(points)))])
    return gaussian_filter1d(np.interp(np.linspace(0, along[-1], 60), along, points), 1.0, mode="nearest")


def _from_omniglot(folder: Path) -> Found:
    greek = [_GREEK.get(letter) for letter in "αβγδεζηθικλμνξοπρστυφχψω"]
    alphabets = {"Latin": list(ascii_lowercase), "Greek": greek}
    with zipfile.ZipFile(folder / "python" / "strokes_background_small1.zip") as archive:
        for name in sorted(archive.namelist()):
            parts = name.split("/")
            if not name.endswith(".txt") or parts[1] not in alphabets:
                continue
            if symbol := alphabets[parts[1]][int(parts[2].removeprefix("character")) - 1]:
                paths = archive.read(name).decode().removeprefix("START").split("BREAK")
                rows = [[row.split(",") for row in path.split()] for path in paths if path.strip()]
                strokes = [np.array([complex(float(x), float(y)) for x, y, _ in path]) for path in rows]
                yield symbol, glyph_of(symbol, [_steadied(stroke) for stroke in strokes], "omniglot")


def _from_detexify(folder: Path) -> Found:
    """Takes only rows of the original Detexify database, which is under the ODbL."""
    data = folder / "packages" / "data" / "source"
    rejected = json.loads((data / "reviews" / "rejected-samples.json").read_text())["rejected"]
    for package in ("latex2e", "amssymb"):
        for file in sorted((data / "samples" / "latex" / package).glob("*.jsonl")):
            for sample in map(json.loads, file.read_text().splitlines()):
                if sample["source"]["kind"] != "legacy-detexify-db" or sample["id"] in rejected:
                    continue
                name = sample["source"]["legacyApiId"].split("-", 2)[2].removeprefix("_")
                symbol = _IN_DETEXIFY.get(name, f"\\{name}")
                if symbol in DRAWN and symbol != r"\cdot":
                    strokes = [
                        np.array([complex(p["x"], -p["y"]) for p in s]) for s in sample["strokes"] if s
                    ]
                    yield symbol, glyph_of(symbol, [_steadied(stroke) for stroke in strokes], "detexify")


def _plausible(symbol: str, glyphs: list[Glyph]) -> list[Glyph]:
    """Leaves out scribbles and ornaments: far more ink, or a far wider or taller box, than is usual."""
    ink = np.array([np.abs(np.diff(glyph.pieces)).sum() for glyph in glyphs])
    size = np.array([glyph.top - glyph.bottom if symbol in WIDTH else glyph.width for glyph in glyphs])
    usual = (ink < 1.9 * np.median(ink) + 0.5) & (size < 2 * np.median(size) + 0.1)
    return [glyph for glyph, keep in zip(glyphs, usual, strict=True) if keep]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path)
    parser.add_argument("glyphs", type=Path, help="the file to write")
    arguments = parser.parse_args()
    bank = defaultdict(list)
    for found in (
        from_allographs(),
        _from_omniglot(arguments.sources / "omniglot"),
        _from_detexify(arguments.sources / "detexify"),
        _from_fonts(arguments.sources / "fonts"),
    ):
        for symbol, glyph in found:
            bank[symbol].append(glyph)
    kept = {symbol: _plausible(symbol, glyphs) for symbol, glyphs in bank.items()}
    arguments.glyphs.write_bytes(pickle.dumps(kept))


if __name__ == "__main__":
    main()
