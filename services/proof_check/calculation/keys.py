"""Reads a problem's keys, and refuses those that cannot be read or contradict each other."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import lru_cache, partial

from services.proof_check.calculation import chance, words
from services.proof_check.calculation.clauses import Clause, clauses_of
from services.proof_check.calculation.data import statistic
from services.proof_check.calculation.habits import Habits, functions_in, letters_in
from services.proof_check.calculation.knowledge import Fact, Form
from services.proof_check.calculation.meanings import Meanings, is_function
from services.proof_check.calculation.pieces import tokens_of
from services.proof_check.calculation.quantities import MismatchError, bare, in_si, numeric, units_in
from services.proof_check.calculation.setting import Setting, Target, Truth
from services.proof_check.calculation.valuation import Valuation
from services.proof_check.unusable import UnusableError
from stepmark.maths.errors import UndecidedError, UndefinedError, UnreadError
from stepmark.maths.notation.conventions import Choices, Conventions
from stepmark.maths.tree import ONE, Node, add, branches, relation, symbol, walk
from stepmark.maths.units import Unit, unit_at
from stepmark.problems.calculation import CalculationProblem
from stepmark.wording import say

_DECIMAL_COMMA = re.compile(r"(?<![\d,(])(?:\d+,(?:\d\d?|\d{4,})|0,\d+)(?![\d)]|,\d)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_NAME = re.compile(r"(?!(?:pi|sqrt|ln|log|sin|cos|tan)\b)[^\W\d]{2,}(?:['’]s?)?(?: [\w'’]+)*")
_RADIANS = re.compile(r"π|\\pi|\brad|Bogenmaß|∫|\\int|d/d|/d[xt]|'\(|\([xt]\) ?=")


def has_decimal_comma(*texts: str) -> bool:
    return any(_DECIMAL_COMMA.search(text) for text in texts)


@lru_cache(maxsize=64)
def setting_of(problem: CalculationProblem) -> Setting:
    """Raises `UnusableError`. Callers must not change what it returns."""
    return _KeyReader(problem).read()


@contextmanager
def _blaming(key: str, text: str) -> Iterator[None]:
    try:
        yield
    except UnreadError as error:
        raise UnusableError(key, say(error.message(text))) from None
    except MismatchError:
        raise UnusableError(key, "This adds quantities of different kinds. Check the units.") from None
    except (UndecidedError, UndefinedError, RecursionError, OverflowError) as error:
        if isinstance(error, UndecidedError) and error.message.values:
            raise UnusableError(key, say(error.message)) from None
        raise UnusableError(key, "This has no value that the checker can work out. Check it.") from None


def _numbers_in(text: str) -> set[Fraction]:
    """In each way that they can be read."""
    written = [one.replace(",", ".") for one in _NUMBER.findall(text)]
    written += (re.sub(r"\D", "", one) for one in re.findall(r"[1-9]\d{0,2}(?:[,. ]\d{3})+(?!\d)", text))
    written += (one for listed in re.findall(r"\d+(?:,\d+){2,}", text) for one in listed.split(","))
    written += (words.NUMBERS[word] for word in re.findall(r"\w+", text.lower()) if word in words.NUMBERS)
    return {Fraction(one) for one in written if len(one) < 40}


class _KeyReader:
    def __init__(self, problem: CalculationProblem) -> None:
        keys = [
            *problem.given,
            *(f"{name} = {value}" for name, value in problem.unknowns.items()),
            *problem.answer,
        ]
        public = letters_in([re.sub(r"\b[aAI] (?=[a-z]{2})", "", problem.question)])
        public |= set("".join(re.findall(r"(?<== )[a-z]{2}(?= [-+])", problem.question)))
        self.letters = letters_in(keys)
        self.choices = Choices(
            Conventions(self.letters - {"e"}, prose=False, decimal_comma=has_decimal_comma(problem.question))
        )
        habits = Habits(self.letters, functions_in(keys), names=frozenset(problem.unknowns))
        shown = " ".join((problem.question, *problem.given))
        in_degrees = bool(
            re.search(r"°|degree|\\circ|Grad\b", shown + " ".join(keys))
        ) or not _RADIANS.search(shown)
        meanings = Meanings(degrees=problem.angles == "degrees" if problem.angles else in_degrees)
        habits = habits._replace(units=self._units([*problem.question.splitlines(), *keys], habits))
        self.setting = Setting(problem, habits, meanings, _numbers_in(problem.question), public=public)
        self.valuation = Valuation(self.setting)
        self.events: list[Fact] = []

    def _units(self, texts: list[str], habits: Habits) -> tuple[Unit, ...]:
        found: list[Unit | None] = []
        for text in texts:
            with suppress(UnreadError):
                found += (unit_at(t.text) for t in tokens_of(text, habits, self.choices) if t.kind == "UNIT")
            found += (
                unit_at(text, asked.end()) for asked in re.finditer(r"\b(?:in|many|viele) (?![aA]\b)", text)
            )
        return tuple({unit.factors: unit for unit in found if unit}.values())

    def read(self) -> Setting:
        problem = self.setting.problem
        for index, text in enumerate(problem.given):
            with _blaming(f"given.{index}", text):
                self._given(f"given.{index}", text)
        self._settle_events()
        for name, text in problem.unknowns.items():
            with _blaming(f"unknowns.{name}", text):
                self._unknown(name, text)
        for index, text in enumerate(problem.answer):
            key = f"answer.{index}" if len(problem.answer) > 1 else "answer"
            with _blaming(key, text):
                self.setting.targets += self._targets(key, text)
        with _blaming("given", ""):
            self.setting.truths += self.valuation.truths()
            self.valuation.refuse_contradiction()
        return self.setting

    def _clauses(self, key: str, text: str) -> list[Clause]:
        found = [clause for clause in clauses_of(text, self.setting.habits, self.choices) if clause.members]
        if not found or any(clause.continues for clause in found):
            raise UnusableError(key, "Write a value or a formula here, such as `4 cm` or `v = u + a t`.")
        return found

    def _given(self, key: str, text: str) -> None:
        clauses, meanings = self._clauses(key, text), self.setting.meanings
        if len(clauses) > 1 and not any(clause.signs for clause in clauses[1:]):
            self._data(clauses[0].members[0].name if clauses[0].signs else "data", clauses)
            return
        for clause in clauses:
            if not clause.signs:
                raise UnusableError(
                    key, "Write an equation, such as `r = 5 cm`, or a list, such as `data = 4, 7, 9`."
                )
            left, right = clause.members[0], clause.members[-1]
            self.setting.numbers |= {
                part.value for part in walk(right) if part.op == "number" and not right.letters
            }
            if right.name.startswith("~"):
                if not chance.is_law(right):
                    raise UnusableError(
                        key, "Write a distribution as `B(n, p)`, `N(mean, variance)` or `Po(mean)`."
                    )
                meanings.laws[left.name] = right.with_args(map(bare, right.args))
            elif is_function(left) and left.args[0].op == "symbol":
                meanings.define(left.name, bare(meanings.readings(right)[0]), left.args[0].name)
            elif any(map(chance.event_text, left.letters)):
                self.events.append(Fact(0, (Form(relation(left, "=", right)),)))
            else:
                self._relation(clause)

    def _relation(self, clause: Clause) -> None:
        meanings = self.setting.meanings
        members = [meanings.readings(member)[0] for member in clause.members]
        for left, sign, right in zip(members, clause.signs, members[1:], strict=False):
            self.valuation.state(left, sign, right)
            if sign == "=":
                assigns = left.name if left.op == "symbol" and not right.letters else ""
                equation = relation(bare(left), "=", bare(right))
                converted = [in_si(relation(left, "=", right))] if units_in(right) else []
                self.setting.facts.append(Fact(0, tuple(map(Form, (equation, *converted))), assigns=assigns))
                if left.op == "symbol" and right.letters:
                    meanings.define(left.name, equation.args[1])

    def _data(self, label: str, clauses: list[Clause]) -> None:
        data = tuple(value for clause in clauses if (value := numeric(bare(clause.members[-1]))) is not None)
        self.setting.meanings.data[label] = data
        self.setting.numbers |= {*data, Fraction(len(data))}
        for kind in ("mean", "median", "range", "total", "variance", "sd"):
            values = (numeric(statistic(kind, data, of_sample=sample)) for sample in (False, True))
            known = tuple(dict.fromkeys(value for value in values if value is not None))
            # With two lists, `mean` could be that of either.
            name = "" if len(self.setting.meanings.data) > 1 or kind == "total" else kind
            self.setting.truths = [t._replace(name="") if t.name == kind else t for t in self.setting.truths]
            self.setting.truths.append(Truth(name, known))

    def _settle_events(self) -> None:
        names = {name for fact in self.events for name in fact.equation.letters}
        events = "".join(sorted({c for name in names for c in chance.event_text(name) if c.isalpha()}))
        if not events:
            return
        if len(events) > 3:
            raise UnusableError(
                "given", "Use at most 3 events, or name the probabilities in words: `P(rain)`."
            )
        regions = {
            name: found for name in names if (found := chance.in_regions(chance.event_text(name), events))
        }
        whole = relation(add(*(symbol(f"#{region}") for region in range(2 ** len(events)))), "=", ONE)
        self.valuation.settle_regions(events, whole, [fact.equation for fact in self.events], regions)

    def _unknown(self, name: str, text: str) -> None:
        clause = self._clauses(f"unknowns.{name}", f"{name} = {text}")[0]
        if len(clause.members) != 2 or clause.members[0].op not in ("symbol", "call"):
            raise UnusableError(f"unknowns.{name}", "Give a name and its value, as in `width: 4 cm`.")
        self.valuation.target(f"unknowns.{name}", *clause.members)

    def _answer_clauses(self, key: str, text: str) -> list[Clause]:
        """In `density * V` the word is a name, which in a student's line it need not be."""
        names = {name for name in self.valuation.definitions if len(name) > 1 and name in text}
        if not names or re.search("[=≈<>≤≥]", text):
            return self._clauses(key, text)
        clause = self._clauses(key, f"answer = {text}")[0]
        if lost := sorted((names & set(clause.words)) - clause.members[-1].letters):
            raise UnusableError(
                key, f"Put a sign between `{lost[0]}` and what stands beside it, such as `*`."
            )
        return [Clause(clause.members[-1:])]

    def _targets(self, key: str, written: str) -> Iterator[Target]:
        text, unit = _without_unit(written)
        target = partial(self.valuation.target, key)
        is_product = " " in text and set(text.split()) <= self.valuation.definitions.keys()
        if _NAME.fullmatch(text) and not is_product:
            yield target(None, self._clauses(key, f"{text} = 0")[0].members[0], unit)
            return
        clauses, named = self._answer_clauses(key, text), None
        has_roots = any(clause.joiner in words.ALTERNATIVES for clause in clauses)
        for clause in clauses:
            named, value = clause.members[0] if clause.signs else named, clause.members[-1]
            if set(clause.signs) - set("=≈") or (named and named.op not in ("symbol", "call")):
                sides = tuple(map(bare, clause.members))
                yield Target(
                    "", formula=Node("relation" if len(sides) == 2 else "chain", sides, clause.signs)
                )
            elif value.op == "tuple":
                for name, part in zip("xyz", value.args, strict=False):
                    yield target(symbol(name), part, is_root=True)
            else:
                for part in branches(value):
                    yield target(named, part, unit, is_root=has_roots or "plus_minus" in value.ops)


def _without_unit(text: str) -> tuple[str, Unit | None]:
    """Of `speed in km/h`."""
    formula, _, last = text.strip().rpartition(" in ")
    unit = unit_at(last)
    return (formula, unit) if formula and unit and unit.text == last else (text.strip(), None)
