"""Invents lines of mathematics and of students' working, as tokens."""

import re
from itertools import accumulate
from pathlib import Path
from random import Random

_MOST_TOKENS = 56


def _lines(name: str) -> list[str]:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return [line for line in re.sub(r"\n +", " ¦ ", text).splitlines() if line and not line.startswith("#")]


def _rule(choices: str) -> tuple[list[list[str]], list[float]]:
    matches = [re.fullmatch(r"(?:([\d.]+):)?(.*)", choice.strip()) for choice in choices.split("¦")]
    return [match[2].split() for match in matches], list(
        accumulate(float(match[1] or 1) for match in matches)
    )


RULES = {name: _rule(choices) for name, choices in (line.split(" := ") for line in _lines("grammar.txt"))}
_WORDS = [line.split() for line in _lines("words.txt")]


def _word(random: Random) -> str:
    words = random.choices(_WORDS, [4, 5, 2])[0]
    word = random.choice(words)
    if len(word) > 3 and random.random() < 0.3:
        # Spliced words teach it to spell what is not in the list.
        return word[: random.randint(2, 5)] + random.choice(words)[-random.randint(1, 5) :].lower()
    return word


def _expand(name: str, random: Random, kept: dict[str, list[str]], depth: int) -> list[str]:
    if name in ("word", "Word"):
        word = _word(random)
        return list(word if name == "word" else word[0].upper() + word[1:])
    if depth > 24:
        raise OverflowError
    choices, weights = RULES[name]
    tokens = []
    for item in random.choices(choices, cum_weights=weights)[0]:
        if item[0] == "@":
            tokens += _expand(item[1:], random, kept, depth + 1)
        elif item[0] == "$":
            if item not in kept:
                kept[item] = _expand(item[1:], random, kept, depth + 1)
            tokens += kept[item]
        else:
            tokens.append(item)
        if len(tokens) > _MOST_TOKENS:
            raise OverflowError
    return tokens


def invented_line(random: Random) -> list[str]:
    while True:
        try:
            tokens = _expand("line", random, {}, 0)
        except OverflowError:
            continue
        if len(tokens) > 12 or random.random() < 0.6:
            return tokens
