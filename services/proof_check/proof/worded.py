"""Judges what is said of whole numbers in words: `17 ÷ 5 = 3 remainder 2`, `91 is prime`."""

import re
from collections.abc import Callable, Iterable, Iterator

from services.proof_check.proof import cues
from services.proof_check.proof import number_facts as numbers
from services.proof_check.proof.judgement import UNCHECKED, Judgement, Setting
from stepmark.marking.checks import Basis, Span, Verdict
from stepmark.maths.errors import UndecidedError
from stepmark.wording import Message

_DECORATION = re.compile(r"\\[()\[\]]|[$}]|\\(?:text|boxed) ?\{")
_N = r"(\d{1,9})"
# A number at either end of a statement must stand alone, and not be part of a longer calculation.
_FIRST = rf"(?<![\w.,^/){{+*×·=−-])(?<![-−+*/×·^\d] ){_N}"
_ENDS = r"(?![\w^/!(%²³]|[.,]\d| *[-−+*/×·^\\=]| \d)"
_LAST = _N + _ENDS
_RESULT = rf"{_LAST}(?! +(?:times|more|less|plus|minus|mal|mehr|weniger)\b)"
_AND = r"(?:, +(?:(?:and|or) +)?| +(?:and|or|und|oder) +)"
_LIST = rf"(\d{{1,9}}(?:{_AND}\d{{1,9}}){{1,60}})"
_WHOLE_LIST = rf"{_LIST}(?= *(?:\.(?![.\d])|$))"
_IS = r" +(?:is|ist|=) +"
_ARE = r" +(?:are|sind):? +"
_OF = r"(?: +\(\w+\))? +(?:of|von) +"
_CLAUSE_ENDS = r"(?= *(?:numbers? *)?(?:[.,;()]|$|and|so|because|since))"
_SQUARE = rf"(?:a +perfect +square|a +square +number|eine +quadratzahl){_CLAUSE_ENDS}"

_Refute = Callable[..., Message | None]

_STATEMENTS: dict[str, _Refute] = {
    rf"(?:gcd|gcf|hcf|ggt|(?:greatest|highest) common (?:divisor|factor)){_OF}{_LIST}{_IS}{_LAST}": (
        numbers.gcd
    ),
    rf"(?:lcm|kgv|(?:least|lowest) common multiple){_OF}{_LIST}{_IS}{_LAST}": numbers.lcm,
    rf"(?:the sum|die summe){_OF}{_LIST}{_IS}{_RESULT}": numbers.total,
    rf"(?:the product|das produkt){_OF}{_LIST}{_IS}{_RESULT}": numbers.product,
    rf"(?:sum of (?:the )?digits|digit sum|quersumme){_OF}{_N}{_IS}{_RESULT}": numbers.digit_sum,
    rf"{_FIRST} *(?:÷|\\div|/|:|divided by) *{_N} *(?:=|is|gives|equals) *(?:a quotient of +)?{_N}[ ,]*"
    rf"(?:(?:with|and) +(?:a +)?)?(?:remainder(?: +of)?|rest|r) +{_LAST}": numbers.division,
    rf"remainder +(?:when|of) +{_N} +(?:is +)?divided +by +{_N}{_IS}{_LAST}": numbers.remainder,
    rf"{_FIRST} +(?:is +)?divided +by +{_N}[ ,]+(?:leaves|gives|has) +a +remainder +of +{_LAST}": (
        numbers.remainder
    ),
    rf"{_FIRST} *\\?b?mod +{_N} *(?:=|is) *{_LAST}": numbers.congruent,
    rf"{_FIRST} +(?:leaves|gives|has) +a +remainder +of +{_N} +when +divided +by +{_LAST}": numbers.leaves,
    rf"{_FIRST} +(?:is +(?:divisible +by|a +multiple +of)|ist +teilbar +durch) +{_LAST}": numbers.divisible,
    rf"{_FIRST} +ist +durch +{_N} +teilbar": numbers.divisible,
    rf"both +{_LIST} +are +(?:divisible +by|multiples +of) +{_LAST}": numbers.divisible,
    rf"{_FIRST} +is +not +(?:divisible +by|a +multiple +of) +{_LAST}(?! +and +\d)": numbers.not_divisible,
    rf"{_FIRST} +ist +nicht +durch +{_N} +teilbar": numbers.not_divisible,
    rf"{_FIRST} +(?:is +(?:a +)?prime|ist +(?:eine +primzahl|prim)){_CLAUSE_ENDS}": numbers.primes,
    rf"{_FIRST} +(?:is +not +(?:a +)?prime|ist +keine +primzahl){_CLAUSE_ENDS}": numbers.not_prime,
    rf"{_FIRST}{_IS}{_SQUARE}": numbers.square,
    rf"{_FIRST} +(?:is +not +|ist +k){_SQUARE}": numbers.not_square,
    rf"(?:the|die) +(?:positive +)?(?:divisors|factors|teiler){_OF}{_N}{_ARE}{_WHOLE_LIST}": (
        numbers.all_divisors
    ),
    rf"(?:multiples|vielfachen){_OF}{_N}{_ARE}{_WHOLE_LIST}": numbers.multiples,
    rf"(?:the|die) +(?:primes|prime numbers|primzahlen) +(?:less than|below|up to|between|unter|bis|zwischen)"
    rf" +\d+(?: +(?:and|und) +\d+)?{_ARE}{_WHOLE_LIST}": numbers.primes,
    rf"(?:there are|we have|es gibt) +{_N} +(?:possible +)?(?:choices|options|möglichkeiten)"
    rf"(?: +(?:for|für) +(?:the|die)(?: +[^\W\d]+){{1,2}})? +\((?=\d+, +\d+, ){_LIST}\)": numbers.counted,
}
_ENDS_A_PHRASE = re.compile(
    r"\b(?:of|and|by|to|in|than|plus|minus|times|base|modulo|mod|von|und|mal) *$|\\[a-z]+ *$|[-−+*/×·^] *$"
)
_OF_ANY_BASE = (numbers.division, numbers.counted)
_OF_SEVERAL = (numbers.gcd, numbers.lcm)


def worded_claims(text: str, setting: Setting) -> Iterator[tuple[Span, Judgement]]:
    plain = _DECORATION.sub(lambda found: " " * len(found[0]), text)
    for pattern, refute in _STATEMENTS.items():
        for found in re.finditer(pattern, plain, re.IGNORECASE):
            lead = re.split(r"[.?] ", plain[: found.start()])[-1].lower()
            if _ENDS_A_PHRASE.search(lead) and refute not in (numbers.division, *_OF_SEVERAL):
                continue
            judgement = _judged(refute, map(int, re.findall(r"\d+", " ".join(found.groups()))))
            in_base_ten = refute in _OF_ANY_BASE or not setting.other_base
            may_accuse = in_base_ten and _is_asserted(lead, plain[found.end() :])
            if may_accuse or judgement.verdict is not Verdict.INVALID:
                yield Span(*found.span()), judgement


def _judged(refute: _Refute, stated: Iterable[int]) -> Judgement:
    try:
        evidence = refute(*stated)
    except (UndecidedError, ZeroDivisionError):
        return UNCHECKED
    if evidence:
        return Judgement(Verdict.INVALID, Basis.PROVED, (evidence,))
    return Judgement(Verdict.VALID, Basis.PROVED)


def _is_asserted(lead: str, following: str) -> bool:
    hedges = (cues.QUESTIONING, cues.SUPPOSING, cues.TRIAL, cues.AIMING)
    return not any(cue.search(lead) for cue in hedges) and not cues.DENIAL.search(following[:80].lower())
