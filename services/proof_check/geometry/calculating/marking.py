"""Checks a whole calculation: its lines, and then its answer to each item."""

from collections.abc import Iterator
from dataclasses import replace

from services.proof_check.geometry.calculating.answers import answers_to, faults_of, offered_as
from services.proof_check.geometry.calculating.beliefs import SOUND
from services.proof_check.geometry.calculating.equations import Work
from services.proof_check.geometry.calculating.evidence import Mistake
from services.proof_check.geometry.calculating.lettering import Presumed
from services.proof_check.geometry.calculating.letters import Letter
from services.proof_check.geometry.calculating.quantities import Quantity
from services.proof_check.geometry.calculating.script import Script
from services.proof_check.geometry.calculating.survey import Sought
from services.proof_check.geometry.calculating.working import Working
from services.proof_check.geometry.findings import message, plain
from services.proof_check.geometry.pictures import diagram
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Reading, Verdict
from stepmark.problems.carrying import Result
from stepmark.wording import Message

_MOST_PRESUMPTIONS = 8


class Calculation:
    def __init__(self, script: Script) -> None:
        self.script, self._work = script, Work()
        self._presumed: Presumed = {}
        self.outcome = Working(script, self._presumed, self._work).run()
        self._find_meanings()
        self._judge_relations()
        self.answers = {one: answers_to(one, script, self.outcome) for one in script.survey.sought}

    def _find_meanings(self) -> None:
        """A letter that is never explained means what the student uses it for, which is seen only later."""
        self._trace_back()
        for sought in reversed(self.script.survey.sought):
            if not answers_to(sought, self.script, self.outcome):
                letter, is_sure = offered_as(sought, self.script, self.outcome)
                if letter and self._presume(letter, self.script.target(sought), is_sure=is_sure):
                    self._trace_back()

    def _trace_back(self) -> None:
        for _ in range(_MOST_PRESUMPTIONS):
            suspects = self.outcome.suspects[:_MOST_PRESUMPTIONS]
            if not any(
                self._presume(letter, meant, is_sure=not letter.is_placed) for letter, meant in suspects
            ):
                return

    def _presume(self, letter: Letter, quantity: Quantity, *, is_sure: bool) -> bool:
        """A line that is right in one sense is taken in another only if that makes it a well-known slip."""
        presumed = {**self._presumed, (letter.name, letter.chain): quantity}
        outcome = Working(self.script, presumed, self._work).run()
        new = [one for line, one in outcome.mistakes.items() if line not in self.outcome.mistakes]
        if self._work.left < 0 or not (is_sure or all(one.cause for one in new)):
            return False
        self._presumed, self.outcome = presumed, outcome
        return True

    def _judge_relations(self) -> None:
        scene, outcome = self.script.scene, self.outcome
        for line, row in self.script.rows.items():
            outcome.judged.add(line)
            for claim in row.claims:
                fact = scene.layout.canonical(claim.fact)
                if any(
                    all(scene.figures[i].satisfies(fact) for i in case) for case in self.script.survey.cases
                ):
                    continue
                if fact.kind in ("congruent", "similar") or line in self.script.rejecting:
                    # The vertices may merely be out of order.
                    outcome.undecided[line] = "undecided_relation"
                else:
                    words = message("wrong_statement", statement=claim.text)
                    outcome.mistakes[line] = Mistake("wrong_setup", (words,))

    def result(self) -> Check:
        findings = [
            replace(finding, facts={"item": str(sought.item), "in_calculation": "yes"})
            for sought in self.answers
            for finding in self._findings(sought)
        ]
        results = (
            Result("", sought.with_unit(f"{answer.value:.12g}"), answer.side.line)
            for sought, answers in self.answers.items()
            for answer in answers
        )
        layout = self.script.scene.layout
        lines = tuple(map(self._checked, self.script.readings))
        return Check(lines, tuple(findings), diagram=diagram(layout, layout.figure), results=tuple(results))

    def _checked(self, reading: Reading) -> CheckedLine:
        line, outcome = reading.line.number, self.outcome
        if reading.unread:
            return CheckedLine(reading, Verdict.UNREAD)
        if mistake := outcome.mistakes.get(line):
            notes = (message("abandoned"),) if self._is_abandoned(line) else ()
            return CheckedLine(reading, Verdict.INVALID, Basis.SAMPLED, (mistake.after,), notes)
        if line in outcome.undecided:
            return CheckedLine(reading, Verdict.UNDECIDED, notes=(message(outcome.undecided[line]),))
        if line not in outcome.judged:
            return CheckedLine(reading, Verdict.TEXT)
        cause = outcome.follows.get(line, 0)
        notes = (message("follows_through", line=str(cause)),) if cause else ()
        return CheckedLine(reading, Verdict.VALID, Basis.SAMPLED, (cause,), notes)

    def _item_of(self, line: int) -> int:
        """Without labels, a line belongs to the next answer."""
        if (item := self.script.items[line]) is not None:
            return item
        ends = sorted((answers[-1].side.line, one.item) for one, answers in self.answers.items() if answers)
        blank = [one.item for one, answers in self.answers.items() if not answers]
        return next((item for end, item in ends if end >= line), (blank or [max(ends or [(0, 0)])[1]])[0])

    def _is_abandoned(self, line: int) -> bool:
        """The student starts again on the same quantity, and ends with a sound answer."""
        outcome, item = self.outcome, self._item_of(line)
        answers = [one for sought, found in self.answers.items() if sought.item == item for one in found]
        return (
            bool(answers)
            and all(one.cause == SOUND for one in answers)
            and any(
                line < later <= answers[-1].side.line and later not in outcome.follows
                for later in outcome.worked & outcome.gained
                if outcome.about[later] & outcome.mistakes[line].about - self.script.known
            )
        )

    def _unjudged(self) -> set[int]:
        """Any of these lines may hold what seems to be missing."""
        unread = {reading.line.number for reading in self.script.readings if reading.unread}
        return unread | {line for line, why in self.outcome.undecided.items() if why == "undecided_budget"}

    def _findings(self, sought: Sought) -> Iterator[Finding]:
        outcome, answers = self.outcome, self.answers[sought]
        lines = {line for line in self.script.items if self._item_of(line) == sought.item}
        unread = {n for n in self._unjudged() if self.script.items[n] in (None, sought.item)}
        if lines.isdisjoint(outcome.progress) and not unread:
            first_wrong = sorted(lines & outcome.mistakes.keys())[:1]
            wrong = (words for line in first_wrong for words in outcome.mistakes[line].explanation)
            yield _of_item("no_progress", message("nothing_towards", name=sought.name), *wrong)
            return
        yield from self._mistakes(sorted(lines & outcome.mistakes.keys()))
        for line in sorted(lines.intersection(outcome.run_on))[:1]:
            yield plain("small_correction", line, "slip_run_on")
        if unread and (not answers or max(unread) > answers[-1].side.line):
            return
        if not answers:
            found = [
                one.quantity for one in outcome.stated if one.side.line in lines and one.quantity.measure
            ]
            instead = [message("found_instead", name=quantity.name) for quantity in found[-1:]]
            yield _of_item("unfinished", message("not_found", name=sought.name), *instead)
            return
        yield from faults_of(sought, answers, self.script)
        on_the_way = outcome.gained - {one.side.line for one in answers}
        working = on_the_way.union(outcome.worked, unread, outcome.undecided)
        if self.script.survey.prepared.problem.working == "required" and lines.isdisjoint(working):
            yield plain("missing_working", answers[-1].side.line, "no_working")

    def _mistakes(self, lines: list[int]) -> Iterator[Finding]:
        """The same misconception is charged once."""
        causes = set()
        for line in lines:
            mistake = self.outcome.mistakes[line]
            if not self._is_abandoned(line) and not (mistake.cause and mistake.cause in causes):
                causes.add(mistake.cause)
                yield Finding(mistake.kind, line, Basis.SAMPLED, mistake.explanation, cause=mistake.cause)


def _of_item(kind: str, *explanation: Message) -> Finding:
    return Finding(kind, None, Basis.SAMPLED, explanation)
