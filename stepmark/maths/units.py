"""Units as people write them, and their sizes.

Text is matched against the table below, and only the table's own names ever reach pint.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, TypeAlias

Dimension: TypeAlias = frozenset[tuple[str, int]]

_SPELLINGS = {
    "nanometer": "nm", "micrometer": "µm μm",
    "millimeter": "mm millimetre millimeter", "centimeter": "cm cms centimetre centimeter zentimeter",
    "decimeter": "dm dezimeter", "meter": "m metre meter", "kilometer": "km kms kilometre kilometer",
    "inch": "inch inches", "foot": "ft foot feet", "yard": "yd yard", "mile": "mi mile meilen",
    "hectare": "ha hectare hektar", "acre": "acre",
    "milliliter": "ml mL millilitre milliliter", "centiliter": "cl", "deciliter": "dl",
    "liter": "l L ℓ litre liter", "hectoliter": "hl",
    "milligram": "mg milligram milligramm", "gram": "g gram gramm",
    "kilogram": "kg kgs kilo kilogram kilogramm", "metric_ton": "tonne tonnen",
    "pound": "lb lbs", "ounce": "oz ounce",
    "millisecond": "ms", "second": "s sec secs sek second sekunde sekunden",
    "minute": "min mins minute minuten", "hour": "h hr hrs hour std Std stunde stunden",
    "day": "day tage tagen", "week": "week woche wochen", "month": "month monat monate monaten",
    "year": "yr yrs year jahr jahre jahren",
    "mile_per_hour": "mph", "kilometer_per_hour": "kph kmh kmph", "knot": "knot knoten",
    "newton": "N newton", "kilonewton": "kN", "joule": "J joule", "kilojoule": "kJ", "megajoule": "MJ",
    "kilocalorie": "kcal", "watt": "W watt", "kilowatt": "kW", "megawatt": "MW", "kilowatt_hour": "kWh",
    "pascal": "Pa pascal", "kilopascal": "kPa", "megapascal": "MPa", "bar": "bar", "atmosphere": "atm",
    "hertz": "Hz", "kilohertz": "kHz", "megahertz": "MHz", "volt": "V volt", "kilovolt": "kV",
    "ampere": "A amp ampere", "milliampere": "mA", "ohm": "Ω Ω ohm", "kiloohm": "kΩ kΩ",
    "coulomb": "coulomb", "kelvin": "K kelvin", "mole": "mol mole", "radian": "rad radian",
    "degree": "° º deg degree grad", "percent": "% percent prozent",
    "celsius": "°C ℃", "fahrenheit": "°F",
    "sterling": "£ pound pfund GBP", "penny": "p pence", "euro": "€ euro EUR", "dollar": "$ dollar USD",
    "cent": "ct cent ¢", "franc": "CHF franken",
}  # fmt: skip
_OUTSIDE_PINT = {
    "percent": (Fraction(1, 100), ""),
    # Temperatures have offsets, so each scale is a kind of its own.
    "celsius": (Fraction(1), "celsius"),
    "fahrenheit": (Fraction(1), "fahrenheit"),
    "penny": (Fraction(1, 100), "money"),
    "cent": (Fraction(1, 100), "money"),
    **dict.fromkeys(("sterling", "euro", "dollar", "franc"), (Fraction(1), "money")),
}
_NAMES = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_ONE = "|".join(
    f"(?i:{spelling}s?)" if len(spelling) > 3 or spelling in ("day", "amp", "ohm") else re.escape(spelling)
    for spelling in sorted(_NAMES, key=len, reverse=True)
)
_FACTOR = (
    rf"(?:(square|sq\.?|cubic) ?|(?i:(quadrat|kubik)))?({_ONE})(?![A-Za-zäöüß_'(])"
    r"(?:\^[({]?([-−]?[1-4])[)}]?|(⁻?[¹²³⁴])|(-?[1-3])(?![0-9.,]|\s*[a-z(])| (squared|cubed))?"
)
"""One unit with its power: `square cm`, `Kubikmeter`, `m^2`, `s⁻¹`, `cm3` or `m squared`."""
_FIRST = re.compile(_FACTOR)
_LATER = re.compile(rf"(/| / (?=[a-z]{{2}}|[hs]\b)| per | pro | an |[·⋅ ]){_FACTOR}")
"""A further one, after a slash, `per`, a dot or a space."""
_RUN_TOGETHER = re.compile(r"(k?m)(s|h)(?:\^[({]?[-−]([12])[)}]?|⁻([¹²])|-([12]))")
"""`ms⁻¹`, which is no millisecond."""
_POWERS = {"square": 2, "sq": 2, "sq.": 2, "quadrat": 2, "squared": 2, "cubic": 3, "kubik": 3, "cubed": 3}
_LOWERED = str.maketrans("⁻−¹²³⁴", "--1234")


class Unit(NamedTuple):
    text: str
    factors: tuple[tuple[str, int], ...]

    @property
    def size(self) -> Fraction:
        """In SI units."""
        return _measured(self.factors)[0]

    @property
    def dimension(self) -> Dimension:
        return _measured(self.factors)[1]

    def is_named(self, *names: str) -> bool:
        return len(self.factors) == 1 and self.factors[0][0] in names


def unit_at(text: str, start: int = 0) -> Unit | None:
    """The longest unit that begins there. Its `text` says how far it reaches."""
    if speed := _RUN_TOGETHER.match(text, start):
        order = int((speed[3] or speed[4] or speed[5]).translate(_LOWERED))
        return Unit(speed[0], ((_NAMES[speed[1]], 1), (_NAMES[speed[2]], -order)))
    if not (first := _FIRST.match(text, start)):
        return None
    factors, end = [_factor(*first.groups())], first.end()
    while later := _LATER.match(text, end):
        name, exponent = _factor(*later.groups()[1:])
        if later[1] == " " and exponent > 0 and (factors[-1][0], name) != ("kilogram", "meter"):
            break
        factors.append((name, exponent if later[1] in "·⋅ " else -exponent))
        end = later.end()
    return Unit(text[start:end], tuple(factors))


def _factor(english: str | None, german: str | None, spelling: str, *after: str | None) -> tuple[str, int]:
    name = _NAMES.get(spelling) or _NAMES.get(spelling.lower()) or _NAMES[spelling.lower()[:-1]]
    written = next(filter(None, (english, german, *after)), "1").lower()
    return name, _POWERS.get(written) or int(written.translate(_LOWERED))


def combined(*powers: tuple[Dimension, int]) -> Dimension:
    total: Counter[str] = Counter()
    for dimension, times in powers:
        for base, exponent in dimension:
            total[base] += exponent * times
    return frozenset(item for item in total.items() if item[1])


def _measured(factors: tuple[tuple[str, int], ...]) -> tuple[Fraction, Dimension]:
    size = Fraction(1)
    for name, exponent in factors:
        size *= _defined(name)[0] ** exponent
    return size, combined(*((_defined(name)[1], exponent) for name, exponent in factors))


@cache
def _defined(name: str) -> tuple[Fraction, Dimension]:
    if name in _OUTSIDE_PINT:
        size, kind = _OUTSIDE_PINT[name]
        return size, frozenset({(kind, 1)} if kind else ())
    bases = {base: int(exponent) for base, exponent in _registry().get_dimensionality(name).items()}
    # Pint's root unit of mass is the gram.
    size = Fraction(_registry().get_root_units(name)[0]) / Fraction(1000) ** bases.get("[mass]", 0)
    return size, frozenset(bases.items())


@cache
def _registry() -> Any:
    """Loaded on first use, since it takes more than half a second."""
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
