"""Decides how a true claim follows, and whether its reason is the right one."""

from collections.abc import Callable, Sequence
from math import inf

from services.proof_check.geometry.citation import Citation, Justification
from services.proof_check.geometry.ledger import Ledger
from services.proof_check.geometry.options import WAIVED, Option, Options, under_name
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.levels import SLIGHT, Level
from stepmark.maths.geometry.library import Library
from stepmark.maths.geometry.reasons import Reason
from stepmark.maths.geometry.replay import is_self_evident
from stepmark.maths.geometry.statements import Claim
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import Theorem, theorems

_FREE = 100 * WAIVED
_ADDING = {
    "length": "adding_segments",
    "angle": "adding_angles",
    "arc": "adding_arcs",
    "area": "adding_areas",
}
_POINTS_BACK = frozenset({"given", "earlier_row", "construction", "figure"})


def justify(
    ledger: Ledger, claim: Claim, reason: Reason, goals: Sequence[Fact], *, deep: bool
) -> Justification | None:
    """Unless `deep`, only what is one theorem away is looked for."""
    found = _Judge(ledger, ledger.library, claim, reason, goals).judge(deep=deep)
    if found is None and deep and ledger.joined_library:
        return _Judge(ledger, ledger.joined_library, claim, reason, goals).judge(deep=True)
    return found


class _Judge:
    def __init__(
        self, ledger: Ledger, library: Library, claim: Claim, reason: Reason, goals: Sequence[Fact]
    ) -> None:
        self._ledger, self._library, self._claim, self._reason = ledger, library, claim, reason
        self._goals = [goal for goal in goals if goal not in ledger.written]
        self._citation = Citation(ledger, reason)
        self._cited = self._citation.cited
        self._any = self._options()
        self._searches = [self._any]
        if any(library.applications.by_theorem.get(key) for key in self._cited):
            self._searches.append(self._options(waive=True))

    def _options(self, *, waive: bool = False) -> Options:
        return Options(
            self._ledger, self._library, self._claim, self._cited, waive=waive, blocked=self._goals
        )

    def judge(self, *, deep: bool) -> Justification | None:
        if is_self_evident(self._claim.fact):
            return self._self_evident()
        if self._claim.fact in self._ledger.written:
            return self._restated()
        found = self._one_step_away()
        if found is None:
            return self._further_away() if deep else None
        if found.fault == "wrong_reason" and (self._cites_the_goal() or self._needs_the_goal()):
            return Justification(found.option, "circular", found.equals)
        is_misnamed = found.fault in ("wrong_reason", "close_reason")
        return (is_misnamed and self._along_own_rows(found.option)) or found

    def _one_step_away(self) -> Justification | None:
        for options in (self._any.direct, self._found):
            if quick := self._citation.best(
                o for o in options() if self._citation.is_stated(o) and not o.cost
            ):
                return quick
        for search in self._searches:
            search.search.advance(_FREE)
        near = [
            option for option in self._found() if not (option.charged if option.step.applied else option.cost)
        ]
        return self._citation.best(filter(self._citation.is_stated, near)) or self._citation.best(
            filter(self._citation.is_alternative, near)
        )

    def _along_own_rows(self, shortcut: Option) -> Justification | None:
        """Rows that lead up to a congruence show that it was left out, even if another theorem would do."""
        ledger = self._ledger
        if shortcut.step.theorem.level is not Level.SIGNIFICANT_THEOREM or not self._can_apply():
            return None
        waiting = ledger.unused_rows() - ledger.needed_for(shortcut.step.needs)

        def fits(option: Option) -> bool:
            steps = option.before if option.step.form else (*option.before, option.step)
            follows_rows = any(fact in waiting for step in steps for fact in step.needs)
            is_plain = len(option.charged) == 1 and all(step.theorem.parts for step in option.step.applied)
            hides_proportion = any(gap.kind == "missing_proportion" for gap in option.gaps)
            return follows_rows and is_plain and not hides_proportion and self._citation.is_stated(option)

        return self._cheapest([self._any], fits, self._dearest_step()) if waiting else None

    def _found(self, searches: Sequence[Options] = ()) -> list[Option]:
        found = [option for options in searches or self._searches for option in options.found()]
        return found + [named for option in found if (named := self._as_cited(option))]

    def _as_cited(self, option: Option) -> Option | None:
        """Calculating with a theorem's written equation may go under that theorem's name."""
        step, yielding = option.step, self._library.applications.yielding
        if step.theorem.key != "algebra" or self._citation.is_stated(option):
            return None
        sources = (
            s.theorem
            for fact in step.premises
            if fact in self._ledger.written
            for s in yielding.get(fact, ())
            if not step.fact.is_plain_equality
        )
        theorem = next((t for t in (*sources, *_adding(step)) if t.key in self._cited), None)
        return under_name(option, theorem) if theorem else None

    def _self_evident(self) -> Justification:
        fact = self._claim.fact
        option = Option(Step(fact, theorems()["common"]), (), (), self._library)
        right = not fact.terms or fact.kind != "same" or self._cited & {"common", "figure"}
        return Justification(option, "" if right else self._citation.fault(option))

    def _restated(self) -> Justification:
        ledger, claim = self._ledger, self._claim
        key = "given" if claim.fact in ledger.given_facts else "earlier_row"
        option = Option(Step(claim.fact, theorems()[key], (claim.fact,)), (), (), self._library)
        derived = tuple(o for o in self._any.direct() if self._citation.is_stated(o) and not o.charged)
        if derived and self._reason.has_words:
            return Justification(derived[0], "", derived[1:])
        in_other_words = key != "given" or claim.wording not in ledger.wordings.get(claim.fact, ())
        slight = any(theorems()[cited].level in SLIGHT for cited in self._cited)
        yielding = self._library.applications.yielding.get(claim.fact, ())
        right = (
            self._cited & _POINTS_BACK
            or (slight and in_other_words)
            or any(step.theorem.key in self._cited for step in yielding)
            or self._citation.best(o for o in self._found() if self._citation.is_stated(o) and not o.charged)
        )
        return Justification(option, "" if right else self._citation.fault(option), derived)

    def _further_away(self) -> Justification | None:
        best = self._cheapest([self._any], self._citation.is_alternative, inf)
        if best and not best.fault and best.option.step.form:
            return best
        if best is None and self._goals:
            # The honest way to this row leads through the goal.
            unblocked = Options(self._ledger, self._library, self._claim, self._cited)
            best = self._cheapest([unblocked], self._citation.is_alternative, inf)
        most = self._citation.total(best.option) + self._dearest_step() if best else inf
        stated = self._cheapest(self._searches, self._citation.is_stated, most) if self._can_apply() else None
        if best is None or not best.fault:
            return stated if stated and not (best and self._is_detour(stated.option, best)) else best
        if stated and self._is_detour(stated.option, best):
            stated = None
        circular = best.option.cost + float(self._ledger.problem.scheme.circular)
        if (stated is None or stated.option.cost > circular) and self._is_circular():
            return Justification(best.option, "circular", best.equals)
        return stated or best

    def _is_detour(self, stated: Option, best: Justification) -> bool:
        """A reason does not apply if the way to it passes through a proof of the row itself."""
        if stated.step.applied:
            return stated.cost > self._citation.total(best.option)
        extra = [gap for gap in stated.gaps if gap.price and gap.fact not in best.option.charged]
        only_sums = all(gap.theorem.level is Level.BASIC_DEFINITION for gap in extra)
        return bool(best.fault) and best.option.charged < stated.charged and not only_sums

    def _cites_the_goal(self) -> bool:
        return self._claim.fact in self._goals and bool(self._cited & {"goal", *_POINTS_BACK} - {"figure"})

    def _needs_the_goal(self) -> bool:
        """The cited theorem would give the row at once, were the goal known."""
        goals, written = set(self._goals) - {self._claim.fact}, self._ledger.written
        return any(
            step.theorem.key in self._cited
            and {fact for fact in step.premises if fact not in written} <= goals
            for step in self._library.applications.yielding.get(self._claim.fact, ())
            if not goals.isdisjoint(step.premises)
        )

    def _can_apply(self) -> bool:
        return len(self._searches) > 1 or ("algebra" in self._cited and bool(self._claim.fact.terms))

    def _dearest_step(self) -> float:
        return max(self._ledger.prepared.prices.values())

    def _cheapest(
        self, searches: Sequence[Options], fits: Callable[[Option], bool], most: float
    ) -> Justification | None:
        while True:
            found = self._found(searches)
            best = self._citation.best(option for option in found if fits(option) and option.cost <= most)
            frontier = min(options.search.frontier for options in searches)
            if frontier == inf or frontier > min(most, self._citation.total(best.option) if best else inf):
                return best
            for options in searches:
                options.search.advance(frontier + 4)

    def _is_circular(self) -> bool:
        if not self._goals:
            return False
        if "goal" in self._cited or self._cites_the_goal():
            return True
        options = Options(self._ledger, self._library, self._claim, self._cited, assumed=self._goals)
        options.search.advance(self._ledger.prepared.prices["parallelogram"])
        for option in options.found():
            uses_goal = any(
                fact in self._goals for step in (*option.before, option.step) for fact in step.needs
            )
            as_given = (
                "given" in self._cited and option.step.theorem.level is Level.TRIVIAL and not option.cost
            )
            if uses_goal and (as_given or option.step.theorem.key in self._cited):
                return True
        return False


def _adding(step: Step) -> list[Theorem]:
    """Working with a sum of angles is "adding or subtracting angles", whatever the sum came from."""
    sums = (fact for fact in step.premises if fact.is_linear and len(fact.terms) > 2)
    kinds = {measure.kind for fact in sums for measure in fact.measures}
    return [theorems()[key] for kind, key in _ADDING.items() if kind in kinds]
