"""Checks one row: corrects its slips, tests its truth, and justifies each of its claims."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from services.proof_check.geometry import findings
from services.proof_check.geometry.citation import Justification
from services.proof_check.geometry.corrections import Meant, near_misses, other_orders
from services.proof_check.geometry.follow_through import carried_from
from services.proof_check.geometry.justification import justify
from services.proof_check.geometry.ledger import Ledger
from services.proof_check.geometry.options import Gap
from services.proof_check.geometry.reading import Row
from services.proof_check.geometry.recording import is_proved, record
from stepmark.marking.checks import Basis, Finding, Verdict
from stepmark.maths.geometry.facts import INEQUALITIES, Fact
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.levels import SLIGHT, Level
from stepmark.maths.geometry.reasons import Reason
from stepmark.maths.geometry.search import OutOfBudgetError
from stepmark.maths.geometry.solver import counterexample
from stepmark.maths.geometry.statements import Claim
from stepmark.maths.geometry.writing import fact_text
from stepmark.wording import Message

_CHANGES = {"vertex_order": "vertex_order", "not_congruent": "correction", "not_just_similar": "correction"}


@dataclass(slots=True)
class Outcome:
    row: Row
    item: int
    verdict: Verdict = Verdict.VALID
    basis: Basis | None = Basis.PROVED
    facts: list[Fact] = field(default_factory=list)
    rests_on: set[int] = field(default_factory=set)
    findings: list[Finding] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    is_one_step: bool = True

    def leave_undecided(self, why: str) -> None:
        self.verdict, self.basis = Verdict.UNDECIDED, None
        self.notes = [findings.message(why)]


class RowCheck:
    def __init__(self, ledger: Ledger, row: Row, item: int, wrong: dict[Fact, int]) -> None:
        self._ledger, self._row, self._wrong, self._line = ledger, row, wrong, row.line.number
        self._goals = [claim.fact for claim in ledger.goals[item]]
        self._reason = _pointing_at_goal(row, ledger, self._goals)
        self.outcome = Outcome(row, item)

    def run(self) -> Outcome:
        ledger, outcome = self._ledger, self.outcome
        for claim in ledger.canonical(self._row.defined):
            ledger.constructed.add(claim.fact)
            self._accept(claim)
        ledger.open_row = outcome.facts
        try:
            self._check_claims()
        except OutOfBudgetError:
            self.take_on_trust("undecided_budget")
        ledger.open_row = ()
        return outcome

    def take_on_trust(self, why: str) -> Outcome:
        for claim in self._ledger.canonical((*self._row.defined, *self._row.claims)):
            if self._ledger.scene.holds(claim.fact):
                self._accept(claim)
        self.outcome.findings.clear()
        self.outcome.leave_undecided(why)
        return self.outcome

    def _accept(self, claim: Claim) -> None:
        self._ledger.state(claim, self._line)
        self.outcome.facts.append(claim.fact)

    def _check_claims(self) -> None:
        meant = []
        for written, claim in zip(self._row.claims, self._ledger.canonical(self._row.claims), strict=True):
            figure = self._ledger.scene.refutation(claim.fact)
            choices = near_misses(written, self._ledger) if figure else self._readings(written, claim)
            if figure and not choices:
                self._reject(written, claim.fact, figure)
                return
            meant.append(min(choices, key=self._distance) if len(choices) > 1 else choices[0])
        self._note_corrections(meant)
        self._justify_all(self._ledger.canonical(choice.claim for choice in meant))

    def _readings(self, written: Claim, claim: Claim) -> list[Meant]:
        """Isosceles triangles match in two orders, and the rows above may lead to the other one."""
        meant = self._understated(written, claim)
        is_fixed = meant.changes or claim.fact in self._goals or claim.fact in self._ledger.written
        return [meant, *(() if is_fixed else other_orders(written, self._ledger))]

    def _understated(self, written: Claim, claim: Claim) -> Meant:
        """`~` on the row of a congruence test, in a proof that needs the congruence."""
        if claim.fact.kind == "similar" and claim.fact not in (*self._goals, *self._ledger.written):
            congruent = Meant(
                replace(written, fact=written.fact._replace(kind="congruent")), ("not_just_similar",)
            )
            if self._ledger.scene.holds(congruent.claim.fact) and self._distance(congruent) < self._distance(
                Meant(written)
            ):
                return congruent
        return Meant(written)

    def _distance(self, meant: Meant) -> tuple[float, bool]:
        (claim,) = self._ledger.canonical([meant.claim])
        found = justify(self._ledger, claim, self._reason, self._goals, deep=True)
        return (found.option.cost, bool(found.fault)) if found else (1e9, True)

    def _note_corrections(self, meant: Sequence[Meant]) -> None:
        outcome, layout = self.outcome, self._ledger.scene.layout
        for slip in [choice.claim.slip for choice in meant if choice.claim.slip][:1]:
            outcome.findings.append(findings.plain("small_correction", self._line, slip))
        for choice in meant:
            for change in choice.changes:
                statement = fact_text(choice.claim.fact, layout, self._ledger.problem.language)
                if change not in _CHANGES:
                    outcome.notes.append(findings.message(change, statement=statement))
                elif all(finding.kind != _CHANGES[change] for finding in outcome.findings):
                    outcome.findings.append(
                        findings.plain(_CHANGES[change], self._line, change, statement=statement)
                    )
                if change == "not_congruent":
                    self._reason = _for_similarity(self._reason)

    def _reject(self, written: Claim, fact: Fact, figure: Figure) -> None:
        ledger, outcome = self._ledger, self.outcome
        false = [
            claim.fact for claim in ledger.canonical(self._row.claims) if not ledger.scene.holds(claim.fact)
        ] or [fact]
        outcome.verdict, outcome.basis, outcome.findings = Verdict.INVALID, Basis.SAMPLED, []
        carried = (
            carried_from(fact, self._reason, self._wrong, ledger)
            if ledger.problem.follow_through and self._wrong
            else ()
        )
        if carried:
            outcome.verdict, outcome.rests_on = Verdict.UNSUPPORTED, set(carried)
            outcome.notes = [findings.message("follows_through", line=str(carried[0]))]
        else:
            statement = ledger.text(fact if fact.terms else written.fact)
            outcome.findings.append(findings.wrong_statement(ledger, self._line, statement, fact, figure))
        self._wrong.update(dict.fromkeys(false, self._line))

    def _justify_all(self, claims: list[Claim]) -> None:
        """The claims that come most easily go first, so that a chain is read in its best order."""
        done: list[tuple[Claim, Justification]] = []
        sides: list[set[tuple[int, int]]] = []
        for claim in self._ledger.canonical(self._row.defined):
            _connect(sides, claim)
        while claims:
            implied = [claim for claim in claims if _is_connected(sides, claim)]
            for claim in implied:
                self._ledger.uses.setdefault(claim.fact, set()).update(self.outcome.facts)
                self._accept(claim)
            claims = [claim for claim in claims if claim not in implied]
            if not claims:
                break
            claim, found = self._easiest(claims)
            if found is None or not is_proved(self._ledger, found.option):
                self._give_up(claims)
                return
            self._enter(claim, found)
            done.append((claim, found))
            _connect(sides, claim)
            claims.remove(claim)
        self._judge_reason([found for _, found in done])

    def _easiest(self, claims: Sequence[Claim]) -> tuple[Claim, Justification | None]:
        for deep in (False, True) if len(claims) > 1 else (True,):
            found = []
            for claim in claims:
                if justification := justify(self._ledger, claim, self._reason, self._goals, deep=deep):
                    if not justification.fault and not justification.option.cost:
                        return claim, justification
                    found.append((claim, justification))
            if found:
                return min(
                    found,
                    key=lambda pair: (pair[1].option.cost, pair[1].option.step.theorem.level not in SLIGHT),
                )
        return claims[0], None

    def _give_up(self, claims: Sequence[Claim]) -> None:
        ledger = self._ledger
        for claim in (claim for claim in claims if claim.fact.kind in INEQUALITIES):
            known = [c.fact for c in ledger.givens] + sorted(ledger.constructed)
            if figure := counterexample(ledger.scene.layout, known, claim.fact):
                self._reject(claim, claim.fact, figure)
                return
        self.take_on_trust("undecided")

    def _enter(self, claim: Claim, found: Justification) -> None:
        ledger, outcome, option = self._ledger, self.outcome, found.option
        if found.fault not in ("", "unknown_reason"):
            outcome.findings.append(
                findings.reason_finding(ledger, self._line, found, self._reason, self._goals)
            )
        outcome.rests_on |= record(ledger, (option, *found.equals), self._line) - {self._line}
        gaps = [gap for gap in option.gaps if gap.price]
        outcome.findings += [
            findings.gap_finding(ledger, gap, self._line, option.step.theorem) for gap in gaps
        ]
        outcome.gaps += gaps
        outcome.is_one_step &= not any(ledger.prepared.prices[step.theorem.key] for step in option.before)
        if option.charged:
            outcome.verdict = Verdict.UNSUPPORTED
        self._accept(claim)

    def _judge_reason(self, done: Sequence[Justification]) -> None:
        """A row has one reason. If it fits one claim, the slight steps beside that claim need none."""
        outcome = self.outcome
        fits = len(done) > 1 and any(
            not found.fault for found in done if found.option.step.fact.terms or found.option.step.fact.points
        )
        faults = [finding for finding in outcome.findings if finding.kind.endswith("_reason")]
        weighty = [finding for finding in faults if not (fits and Level(finding.facts["level"]) in SLIGHT)]
        kept = sorted(weighty, key=lambda finding: list(Level).index(Level(finding.facts["level"])))[:1]
        kept = [f for f in kept if f.kind != "missing_reason" or self._costs_without_reason(f)]
        outcome.findings = [finding for finding in outcome.findings if finding not in faults] + kept
        unknown = [found.option.step.theorem.level for found in done if found.fault == "unknown_reason"]
        if any(not fits or level not in SLIGHT for level in unknown):
            outcome.doubts.append(
                findings.message("doubt_reason", line=str(self._line), reason=self._reason.text)
            )

    def _costs_without_reason(self, finding: Finding) -> bool:
        figures = self._ledger.problem.scheme.figures(Level(finding.facts["level"]))
        return bool(figures.no_reason or figures.no_reason_or_support)


def _connect(groups: list[set[tuple[int, int]]], claim: Claim) -> None:
    if claim.link:
        ends = {(claim.link[0], side) for side in claim.link[1:]}
        groups[:] = [g for g in groups if not g & ends] + [ends.union(*(g for g in groups if g & ends))]


def _is_connected(groups: Sequence[set[tuple[int, int]]], claim: Claim) -> bool:
    link = claim.link
    return link is not None and any({(link[0], link[1]), (link[0], link[2])} <= group for group in groups)


def _for_similarity(reason: Reason) -> Reason:
    """The row now speaks of similar triangles, so its congruence test is read as the matching one."""
    matching = {"sas": "sas_similarity", "sss": "sss_similarity", "asa": "aa", "aas": "aa"}
    return replace(reason, cited=reason.cited | {matching[key] for key in matching if key in reason.cited})


def _pointing_at_goal(row: Row, ledger: Ledger, goals: Sequence[Fact]) -> Reason:
    """A reason that only repeats the goal, or points at its own row, cites what is to be proved."""
    repeats = any(
        claim.fact in goals and claim.fact not in ledger.written for claim in ledger.canonical(row.grounds)
    )
    if repeats or (row.reason.rows == (row.label,) and not row.reason.has_words):
        return replace(row.reason, cited=frozenset({"goal"}), has_words=True, is_certain=True)
    return row.reason
