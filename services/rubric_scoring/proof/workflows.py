"""What is asked of the model about one answer: which approach it takes, and then its marks, once a sample."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from services.rubric_scoring.proof import prompts
from services.rubric_scoring.proof.accounting import Account, Sample, refuse_excess, refuse_invention
from services.rubric_scoring.proof.consensus import consensus
from services.rubric_scoring.proof.doubts import doubted
from services.rubric_scoring.proof.excerpts import Shown
from services.rubric_scoring.proof.instructions import flagged_lines
from services.rubric_scoring.proof.pages import account_for_pages, transcript_of
from services.rubric_scoring.proof.preparation import prepare
from services.rubric_scoring.proof.replies import (
    ItemAssessment,
    Match,
    PageAssessment,
    WholeAssessment,
    item_assessment,
)
from stepmark.marking.checks import Check, Verdict
from stepmark.marking.marks import Marks, format_points
from stepmark.marking.rubrics import Approach, RubricItem
from stepmark.problems.proof import ProofProblem
from stepmark.runtime.blobs import Blobs
from stepmark.runtime.models import ModelClient, ModelError
from stepmark.runtime.models.prompts import digest
from stepmark.wording import Message, say


class _InstructionOnPageError(Exception):
    """It cannot be taken out of an image, so the work is marked from its text instead."""


class Marker:
    def __init__(
        self, problem: ProofProblem, check: Check, suggestion: Marks, model: ModelClient, cache: Blobs
    ) -> None:
        self._problem = problem
        self._check = check
        self._suggestion = suggestion
        self._model = model
        self._cache = cache
        self._lines = [one.reading.line for one in check.lines]
        self._shown = Shown.of(self._lines, problem.question)

    def mark(self, images: Sequence[bytes]) -> Marks | None:
        """None where there is no model for this work, or nothing to show it."""
        problem, model = self._problem, self._model
        by_text = bool(model.text_model and self._shown.lines)
        by_sight = bool(model.vision_model and images and (problem.criteria or problem.worked_solutions))
        by_sight = by_sight and not flagged_lines(self._lines, problem.question)
        if not (by_text or by_sight):
            return None
        rubric = prepare(problem, model, self._cache)
        doubts = list(rubric.notes)
        if by_sight:
            try:
                draw = partial(self._from_pages, rubric.approaches[0], images)
                return self._sampled(draw, doubts, by_sight=True)
            except _InstructionOnPageError:
                doubts.append(Message("rubric.instruction_on_page"))
                if not by_text:
                    return doubted(self._suggestion, doubts)
        approach = self._matched(rubric.approaches)
        ask = self._by_items if approach.items else self._as_a_whole
        return self._sampled(partial(ask, approach), doubts, by_sight=False)

    def _sampled(self, draw: Callable[[int], Sample], doubts: Sequence[Message], *, by_sight: bool) -> Marks:
        samples: list[Sample] = []
        for number in range(self._problem.samples):
            try:
                samples.append(draw(number))
            except ModelError as error:
                if not samples:
                    raise
                doubts = [*doubts, error.message, Message("rubric.fewer_samples", {"count": str(number)})]
                break
        return consensus(samples, self._check, self._suggestion, self._scorer(by_sight), doubts)

    def _scorer(self, by_sight: bool) -> str:
        problem = self._problem
        by_text = "single_turn" if problem.workflow == "single_turn" else "refgrader"
        workflow = "vision" if by_sight else by_text
        marking = (prompts.FROM_PAGES,) if by_sight else (prompts.BY_ITEMS, prompts.AS_A_WHOLE)
        versions = [self._model.text_model, prompts.preparation_version(problem.rubric_design)]
        version = digest(" ".join(versions + [prompt.version for prompt in marking]))[:8]
        name = self._model.vision_model if by_sight else self._model.text_model
        design = "" if workflow == "single_turn" else f"/{problem.rubric_design}"
        return f"{name} {workflow}{design} ×{problem.samples} prompts@{version}"

    def _matched(self, approaches: Sequence[Approach]) -> Approach:
        if len(approaches) == 1:
            return approaches[0]

        def in_range(reply: Match) -> None:
            if not 0 < reply.approach <= len(approaches):
                raise ValueError(f"The approach is a number from 1 to {len(approaches)}.")

        offered = {
            f"approach_{number}": f"{one.name}\n{self._problem.worked_solutions[one.references[0]]}".strip()
            for number, one in enumerate(approaches, start=1)
        }
        texts = {"question": self._problem.question, **offered, "answer": self._shown.text}
        return approaches[self._model.ask(prompts.MATCH, Match, texts, check=in_range).approach - 1]

    def _as_a_whole(self, approach: Approach, sample: int) -> Sample:
        most = self._problem.max_score

        def sound(reply: WholeAssessment) -> None:
            refuse_excess(reply, most)
            refuse_invention(self._shown, [one for one in reply.credits if one.points])

        texts = self._task(approach) | {"maximum": format_points(most)} | self._work()
        reply = self._model.ask(prompts.AS_A_WHOLE, WholeAssessment, texts, sample=sample, check=sound)
        name = say(Message("rubric.whole"), language=self._problem.language)
        return Account(reply, self._shown, self._check).whole(reply, name, most)

    def _by_items(self, approach: Approach, sample: int) -> Sample:
        reply = self._model.ask(
            prompts.BY_ITEMS,
            item_assessment(ItemAssessment, len(approach.items)),
            self._task(approach) | self._work(),
            sample=sample,
            check=lambda reply: refuse_invention(self._shown, reply.credited),
        )
        return Account(reply, self._shown, self._check).by_items(reply, approach.items)

    def _from_pages(self, approach: Approach, images: Sequence[bytes], sample: int) -> Sample:
        def sound(reply: PageAssessment) -> None:
            if not any(line.strip() for line in reply.transcript):
                raise ValueError("Its transcript is empty.")
            refuse_invention(Shown(transcript_of(reply)), reply.credited)

        shape = cast("type[PageAssessment]", item_assessment(PageAssessment, len(approach.items)))
        reply = self._model.ask(
            prompts.FROM_PAGES, shape, self._task(approach), images=images, sample=sample, check=sound
        )
        if flagged_lines(transcript_of(reply), self._problem.question):
            raise _InstructionOnPageError
        return account_for_pages(reply, approach.items, self._problem, self._check)

    def _task(self, approach: Approach) -> dict[str, str]:
        """What is the same for every answer comes first, since servers can reuse a prompt's start."""
        references = {
            f"reference_{number}": self._problem.worked_solutions[place]
            for number, place in enumerate(approach.references, start=1)
        }
        rubric = "\n".join(
            self._described(number, item) for number, item in enumerate(approach.items, start=1)
        )
        return {"question": self._problem.question, **references, "rubric": rubric}

    def _described(self, number: int, item: RubricItem) -> str:
        reaches = next((one.reaches for one in self._problem.criteria if one.name == item.name), ())
        facts = [f"worth {format_points(item.points)}", *["an alternative way"] * bool(item.alternative)]
        rule = [item.text, *(f"Shown by: {formula}" for formula in reaches)]
        return f"item_{number} ({', '.join(facts)}) {item.name}: {' '.join(rule).strip()}"

    def _work(self) -> dict[str, str]:
        refuted = {one.reading.line.number for one in self._check.lines if one.verdict is Verdict.INVALID}
        notes = (
            f"Line {shown} is false."
            for shown, line in enumerate(self._shown.lines, start=1)
            if line.number in refuted and self._problem.workflow != "single_turn"
        )
        return {"answer": self._shown.text, "checker": "\n".join(notes)}
