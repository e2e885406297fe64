"""Goes through an answer's formulas in order, and judges each relation in them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from services.proof_check.proof import cues
from services.proof_check.proof.calculations import judge_calculation
from services.proof_check.proof.facts import Facts, compared, is_tractable
from services.proof_check.proof.formulas import FORMULA, Formula, Link
from services.proof_check.proof.functions import definitions_in, worked_out
from services.proof_check.proof.identities import confirm_identity, refute_identity
from services.proof_check.proof.judgement import NO_CLAIM, UNCHECKED, Judgement, Setting
from services.proof_check.proof.members import has_dots
from services.proof_check.proof.restatements import restatement
from services.proof_check.proof.steps import Step, is_solved, judge_step, statements_of
from services.proof_check.proof.substitution import confirm_substitution
from services.proof_check.proof.values import with_values
from stepmark.marking.checks import Verdict
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.tree import Node

_LONGEST_VALUE = 8
_ANOTHER_ROOT = re.compile(r"[ ,‖]*(?:or|and|oder|und|,)[ ‖]*")


@dataclass(frozen=True, slots=True)
class Claim:
    link: Link
    formula: Formula
    judgement: Judgement


@dataclass(slots=True)
class Judge:
    setting: Setting
    facts: Facts = field(default_factory=Facts)
    equations: list[Link] = field(default_factory=list)
    """The answer's own, as written."""
    definitions: dict[str, tuple[str, Node]] = field(default_factory=dict)
    earlier: list[Formula] = field(default_factory=list)
    source: Link | None = None
    """The statement that the next one may follow from."""
    given: Link | None = None
    """The question's only statement, which is the first source."""
    since_source: str = ""
    """The words from there to the previous formula."""
    solving: Step | None = None
    """The step that gave a root just now, after which `or` may give another."""

    def learn(self, question: Sequence[Formula], answer: Sequence[Formula]) -> None:
        """Takes in the question's equations, and the values that the answer gives to letters."""
        self.definitions = definitions_in((*question, *answer))
        given = [link for formula in question for link in formula.links]
        for link in given:
            self._remember(link)
        if len(given) == 1 and statements_of(given[0]):
            self.source = self.given = given[0]
        for link in (link for formula in answer for link in formula.links if link.sign.text == "="):
            if len(link.left.pieces) == 1 and len(link.right.pieces) <= _LONGEST_VALUE:
                self.facts.values += filter(is_solved, statements_of(link)[:1])

    def claims(self, formula: Formula) -> Iterator[Claim]:
        restated = self._restated(formula)
        if restated:
            yield restated
        self.earlier.append(formula)
        self.since_source += formula.before.rpartition(FORMULA)[2]
        if not formula.signs:
            self.since_source += f" {FORMULA}"
            return
        stated: list[Link] = []
        for link in formula.links:
            judgement = self._alone(link, formula) or self._by_definition(link, formula)
            if not judgement and statements_of(link):
                if restated and _same_place(link, restated.link):
                    judgement = NO_CLAIM
                elif not stated:
                    judgement = self._as_step(link, formula)
                stated.append(link)
            judgement = judgement or confirm_substitution(link, self.equations)
            if link.sign.text == "=" and (not judgement or link in stated):
                self._remember(link)
                self.equations.append(link)
            yield Claim(
                link, formula, judgement or (NO_CLAIM if _claims_nothing(link, formula) else UNCHECKED)
            )
        self.source, self.since_source = stated[0] if len(stated) == 1 else None, ""

    def _restated(self, formula: Formula) -> Claim | None:
        joined = restatement(self.earlier[-1], formula) if self.earlier else None
        judgement = self._alone(joined.links[0], joined) if joined else None
        if not joined or not judgement or judgement.verdict not in (Verdict.VALID, Verdict.INVALID):
            return None
        earlier = joined.members[0].pieces[-1].line
        if judgement.verdict is Verdict.INVALID and self._is_another_root(formula):
            return None
        return Claim(joined.links[0], joined, replace(judgement, rests_on=(earlier,)))

    def _is_another_root(self, formula: Formula) -> bool:
        statements = statements_of(formula.links[0]) if formula.signs else []
        if not statements or not is_solved(statements[0]):
            return False
        try:
            return any(
                fact.letters == statements[0].letters
                and is_tractable(fact)
                and bool(compared(fact, statements[0]).shared)
                for fact in self.facts.stated
            )
        except UndecidedError:
            return True

    def _alone(self, link: Link, formula: Formula) -> Judgement | None:
        try:
            return (
                judge_calculation(link, formula, self.setting)
                or confirm_identity(link)
                or refute_identity(link, formula, self.facts, self.setting)
            )
        except (UndecidedError, UndefinedError):
            return None

    def _by_definition(self, link: Link, formula: Formula) -> Judgement | None:
        worked = worked_out(link, formula, self.definitions) or with_values(link, formula, self.earlier[:-1])
        judgement = self._alone(worked.links[0], worked) if worked else None
        return judgement if judgement and judgement.verdict is not Verdict.UNDECIDED else None

    def _as_step(self, link: Link, formula: Formula) -> Judgement | None:
        solving, self.solving = self.solving, None
        if not self.source:
            return None
        step = Step(self.source, link, self.since_source, self.source is self.given)
        solved = is_solved(statements_of(link)[0])
        if solving and solved and _ANOTHER_ROOT.fullmatch(self.since_source):
            step = replace(solving, later=link)
        try:
            judgement = judge_step(step, formula, self.facts, self.setting)
        except (UndecidedError, UndefinedError):
            return None
        self.solving = step if solved and judgement and link.sign.text == "=" else None
        return judgement

    def _remember(self, link: Link) -> None:
        if link.sign.text != "=":
            return
        if statements := statements_of(link):
            self.facts.add(statements[0])
        elif link.left.pieces and not has_dots(link.text) and not re.search(r"\\sum|[∑Σ]", link.text):
            self.facts.obscure.update(filter(str.isalpha, re.sub(r"\\[a-zA-Z]+", "", link.text)))


def _same_place(one: Link, other: Link) -> bool:
    return (one.sign.line, one.sign.start) == (other.sign.line, other.sign.start)


def _claims_nothing(link: Link, formula: Formula) -> bool:
    """A definition, a hypothesis, an aim, or the name given to a calculation that follows."""
    left = link.left
    names = left.cut_off or not left.pieces or (left.tree is not None and not left.tree.args)
    if names and link.sign is formula.signs[0] and len(formula.signs) > 1 and link.sign.text == "=":
        return True
    clause = cues.CONCLUDING.split(formula.lead)[-1]
    return any(cue.search(clause) for cue in (cues.SUPPOSING, cues.DEFINING, cues.AIMING))
