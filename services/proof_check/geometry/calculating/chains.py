"""Reads the lines of a calculation into chains of equal sides, such as x = 8 tan 35° = 5.60 cm."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from services.proof_check.geometry.calculating.arithmetic import is_calculable, is_number
from services.proof_check.geometry.calculating.names import STAND_IN, Names
from services.proof_check.geometry.units import DEGREE, Unit, converted, spaced, with_units, written_units
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import Conventions, interpretations, latex
from stepmark.maths.notation.vocabulary import FUNCTIONS, GREEK, REJECTING
from stepmark.maths.tree import Node, branches, rewrite, size, symbol

ANSWER = "answer"
_MOST_READINGS = 3
_LARGEST_SIDE = 120
_MOST_SIGNS = 16
_ACCURACY = r"\d ?(?:s\.? ?f|d\.? ?p|sig\w*\.? ?fig\w*|decimal places?)\b\.?"
_RESPELT: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # What only decorates
    (r"\\boxed ?\{(.*)\}", r"\1"),
    (r"\\left|\\right|\\displaystyle|[✓✔]|\.{2,}|…|\\[lc]?dots", ""),
    # (to 3 s.f.)
    (rf"(?:\((?:[a-z ]+ )?|,? ?(?:(?:correct|rounded) )?to |\b){_ACCURACY}\)?", ""),
    # One spelling each for degrees, the ratios and their inverses
    (r"\^ ?(?:\{ ?\\circ ?\}|\\circ|o\b)|\\degree|[º˚]|(?<=\d) ?(?:deg(?:rees?)?|Grad)\b", "°"),
    (r"(?i:\b(sin|cos|tan))(?![a-z]{2})", lambda found: found[0].lower()),
    (r"\b(?:inv(?:erse)? ?(sin|cos|tan)|(sin|cos|tan) ?-1(?= ?\())", r"arc\1\2"),
    # An x between two factors is a times sign, but not that of `2x tan 30` or `sin x cos 30`.
    (r"(\dx[\d.]+)x(?=sin|cos|tan|\()", r"\1 × "),
    (r"(?<=[\d)°½²])(?:[xX](?=\d)| [xX] ?(?=\d|√)| [xX] (?=[(\w]))", " × "),
    (r"(?<=[A-Za-z]) x (?=[\w(])(?<![a-z]{2} x )|(?<=base) x ", " × "),
    # Every sign of equality is =, and every arrow a semicolon
    (r"\\approx|≈|~(?= ?\d)|==", "="),
    (r"=>|->|[⇒→⟹∴;]|\\(?:Rightarrow|implies|therefore|to)\b", ";"),
    (r"(?<=[\d)]) ?(?:square |sq )?units?(?:\^2|²)?", ""),
    (r" squared\b", "²"),
    (r"(?i:\b(?:square ?|sq )?root(?: of)?|\bwurzel(?: aus)?) ?(?=[\d(])", "√"),
    # The opp/hyp or O/H before the figures, and the names of rules
    (r"(?:^\s*(?i:(?:opp|adj)[a-z]* ?/ ?(?:hyp|adj)[a-z]*)|(?<== )[OA]/[HA]) ?= ?(?=\d)", ""),
    (r"(?i:\bsoh ?cah ?toa\b|\b(?:soh|cah|toa|ssa|sas|asa|aas|sss)\b)", " rule "),
    # Apostrophes and hyphens within words
    (r"(?<=[a-z]{3})['’]s?|(?<=[a-z]{4})[-.](?=[a-z]{4})", " "),
]
_REASON = re.compile(
    r"\t|(?<!\|[A-Z]{2})\|(?![A-Z]{2}\|)|\s(?:because|since|as|weil|denn)\s"
    r"|\s[-–—]\s(?!(?:(?:arc)?(?:sin|cos|tan)|sqrt|angle|area)\b)(?=[A-Za-z][a-z]+\.? [a-z])"
)
"""Where a reason begins: a tab, a bar that is not one of |AB|, `because`, or a dash before words."""
_SIDE_NOTE = re.compile(r"(?<=[\w°)]) \([-+−÷×/*:][^()]{1,12}\)$")
"""`(÷2)` or `(-3)`, at the end of a side."""
_REMARK = re.compile(r"[(\[][^()\[\]]*[)\]]")
_WORD = re.compile(r"(?<![\\^\w])(?<!\\[a-z])[^\W\d_²³½]{2,}(?![^\W\d_²³])")
"""Two letters or more, outside a LaTeX command."""
_PRODUCT = re.compile(
    r"[a-z]{0,3}(?:(?:arc)?(?:sin|cos|tan)[A-Za-zα-ω]?)|ab|bc|ac|bh|gh|lw|ah|ca|cb|ba|xy|pq|qr|pr"
)
"""Runs of letters that are mathematics, such as `absinC` and `bh`."""
_APPROXIMATE = re.compile(r"(?:≈|\\approx) *(\d+(?:[.,]\d+)?)")
_SUPPOSING = re.compile(r"(?i)\b(?:let|assume|suppose|take|say|if|sei|angenommen)\b")
_LEADS_ON = re.compile(r"(?i)(?:so|then|which|this|that|it|hence|therefore|is|and|gives|also|,| )*")
"""Words that name nothing, so that what follows goes on from the line before."""
_STATES = r"(?:is|equals|measures|must be|ist|beträgt)(?: (?:about|approximately|etwa|ca))?"
_LONE = rf"(?:{STAND_IN}_\{{\d+\}}|(?<![\w\\])[a-zA-Zα-ω])"


@dataclass(frozen=True, slots=True)
class Side:
    line: int
    readings: tuple[Node, ...]
    """The usual one first, without its degree signs."""
    unit: Unit | None = None
    latex: str = ""

    @property
    def node(self) -> Node:
        return self.readings[0]


@dataclass(slots=True)
class Chain:
    sides: list[Side]
    item: int | None = None
    is_alternative: bool = False
    """It follows "or"."""
    is_supposed: bool = False
    is_aside: bool = False
    """A number in a sentence, which counts only if it is the last result again."""


@dataclass(slots=True)
class ChainReader:
    names: Names
    length: str
    chains: list[Chain] = field(default_factory=list)
    rejecting: set[int] = field(default_factory=set)
    """The lines that rule something out."""

    def read(self, text: str, line: int, item: int | None) -> str:
        """The line in LaTeX, empty if it is words. Raises `UnreadError`, and then keeps nothing of it."""
        if text.count("=") > _MOST_SIGNS:
            raise UnreadError(0)
        if REJECTING.intersection(re.findall(r"[\w']+", text.lower())) or re.search(
            "too (?:big|large)|> ?180", text
        ):
            self.rejecting.add(line)
        parts = [
            (words, goes_on, sides)
            for words, formula in self._formulas(self._tidied(text))
            for goes_on, sides in self._sides(words, formula, line)
        ]
        for words, goes_on, sides in parts:
            self._add(Chain(sides, item, is_supposed=bool(_SUPPOSING.search(text))), words, goes_on=goes_on)
        rounded = {digits.replace(",", ".") for digits in _APPROXIMATE.findall(text)}
        return r",\quad ".join(_joined(sides, rounded, goes_on=goes_on) for _, goes_on, sides in parts)

    def _tidied(self, text: str) -> str:
        statement, *reason = _REASON.split(text.strip(), maxsplit=1)
        conclusion = re.search(r"(?:\bso|\btherefore|\bhence|,) (.*=.*)", "".join(reason))
        text = spaced(statement + (f"; {conclusion[1]}" if conclusion and "|" not in text else ""))
        for old, new in _RESPELT:
            text = re.sub(old, new, text)
        text = " ".join(with_units(text, lambda unit: f" {unit} ").split())
        text = self.names.replaced(text)
        text = _REMARK.sub(lambda found: " " if _words_in(found[0]) else found[0], text)
        return re.sub(rf"({_LONE}) +{_STATES} +(?=[\d√])", r"\1 = ", " ".join(text.split()))

    def _formulas(self, text: str) -> Iterator[tuple[str, str]]:
        """Each with the words before it."""
        stops = re.finditer(r";|,(?!\d)|(?<=°),|\.(?!\d)|:(?= |$)(?<=[^\W\d]:)", text)
        cuts = sorted([*_words_in(text), *stops], key=re.Match.start)
        start, words = 0, ""
        for end, cut in [*((cut.start(), cut[0]) for cut in cuts), (len(text), "")]:
            formula = text[start:end].strip()
            if re.search(r"[=\d]", re.sub(r"_\{\d+\}", "", formula)):
                yield words.strip(), formula
                words = ""
            words, start = f"{words} {cut}", end + len(cut)

    def _sides(self, words: str, formula: str, line: int) -> Iterator[tuple[bool, list[Side]]]:
        if re.search(r"[<>≤≥≠]|\\[lgn]eq?\b|\\[lg]t\b", formula):
            return
        texts = [text.strip() for text in formula.removesuffix("=").split("=")]
        name = re.split("[;,.:]", words)[-1].strip().lower()
        if not texts[0] and not _LEADS_ON.fullmatch(name):
            is_answer = re.search(r"\b(?:ans|answer|antwort|ergebnis)$", name)
            texts[0] = self.names.letter(ANSWER if is_answer else " ".join(name.split()[-4:]))
        try:
            sides = [self._side(text, line) for text in texts[not texts[0] :]]
        except UnreadError:
            if len(texts) > 1 and re.search(r"\d", re.sub(r"_\{\d+\}", "", formula)):
                raise
            return
        if len(sides) > 1 or (sides and (not texts[0] or not sides[0].node.letters)):
            yield not texts[0], sides

    def _side(self, text: str, line: int) -> Side:
        first = next(written_units(text), None)
        whole = first if first and first.end == len(text) else None
        formula, unit = (text[: whole.start], whole.unit) if whole else (converted(text, self.length), None)
        written = [self.names.restored(node) for node in _readings(formula)]
        readings = [rewrite(one, _without_degrees) for node in written for one in branches(node)]
        readings = [node for node in readings if is_calculable(node) and size(node) <= _LARGEST_SIDE]
        if not readings:
            raise UnreadError(0)
        if text.endswith("°") and not re.search("sin|cos|tan", text):
            unit = DEGREE
        shown = latex(rewrite(written[0], _typeset)) + (rf"\,\text{{{unit}}}" if unit and unit.power else "")
        same = [node for node in readings if node.letters == readings[0].letters]
        return Side(line, tuple(same), unit, shown)

    def _add(self, chain: Chain, words: str, *, goes_on: bool) -> None:
        last, first = self.chains[-1] if self.chains else None, chain.sides[0]
        if goes_on and last and last.item == chain.item:
            last.sides += chain.sides
            return
        on_same_line = last is not None and last.sides[-1].line == first.line and len(last.sides) > 1
        is_or = bool(re.search(r"(?i)\b(?:or|oder|bzw)\b", words))
        is_listed = on_same_line and words in (",", "and", "und") and len(chain.sides) == 1
        if last and not first.node.letters and ((is_or and last.sides[0].node.letters) or is_listed):
            chain.sides.insert(0, replace(last.sides[0], line=first.line))
        elif len(chain.sides) == 1 and re.search(r"(?i)\b(?:ans|answer|antwort|ergebnis)\b", words):
            chain.sides.insert(0, Side(first.line, (symbol(ANSWER),)))
        elif len(chain.sides) == 1 and not _LEADS_ON.fullmatch(words.replace(";", "")):
            is_stated = bool(re.search(rf"\b{_STATES}$", words))
            if not (is_number(first.node) and (is_stated or first.unit)):
                return
            chain.is_aside = not (is_stated and first.unit and first.unit.power)
        chain.is_alternative = is_or or is_listed
        self.chains.append(chain)


def _joined(sides: list[Side], rounded: set[str], *, goes_on: bool) -> str:
    """≈ is read as =, but shown as it was written."""
    links = [(r"\approx " if side.node.name in rounded else "= ") + side.latex for side in sides]
    return " ".join(links if goes_on else [sides[0].latex, *links[1:]])


def _readings(formula: str) -> list[Node]:
    """The (−3) that ends a line may be a factor, or say what is done next."""
    found = []
    for text in dict.fromkeys((formula, _SIDE_NOTE.sub("", formula))):
        with suppress(UnreadError):
            readings = interpretations(text, Conventions(prose=False, decimal_comma=True))
            found += [reading.claims[0].written for reading in islice(readings, _MOST_READINGS)]
    return found


def _words_in(text: str) -> list[re.Match[str]]:
    units = {found.start for found in written_units(text)}
    return [
        found
        for found in _WORD.finditer(text)
        if not (found[0] in FUNCTIONS or found[0] in GREEK or found.start() in units)
        and (not _PRODUCT.fullmatch(found[0]) or found[0] in ("using", "cost"))
    ]


def _without_degrees(node: Node) -> Node:
    return node.args[0] if node.op == "call" and node.name == "degree" else node


def _typeset(node: Node) -> Node:
    if node.op != "symbol" or len(node.name) == 1 or "_" in node.name:
        return node
    if node.name.isupper() or node.name.startswith("∠"):
        return symbol(node.name.replace("∠", r"\angle ") + " ")
    return symbol(rf"\text{{{node.name}}}")
