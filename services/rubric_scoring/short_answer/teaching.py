"""Which answers to ask the teacher to mark first, and what their marks so far would settle."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import solve

from services.rubric_scoring.short_answer.judging import shortcomings
from services.rubric_scoring.short_answer.likeness import Features, Likeness
from services.rubric_scoring.short_answer.network import Floats
from services.rubric_scoring.short_answer.question import is_readable, question_for
from services.rubric_scoring.short_answer.reader import open_reader
from services.rubric_scoring.short_answer.scorer import vectors_of
from stepmark.errors import BadInputError
from stepmark.marking.learning import ACCURACIES, FEWEST_TO_CALIBRATE, MAX_UNMARKED, LearningPlan, Settlement
from stepmark.problems.examples import plain_form
from stepmark.problems.short_answer import ShortAnswerProblem
from stepmark.runtime.resources import Resources
from stepmark.wording import Message

_NOISE = 0.5
_CHOSEN_IN_TURN = 100
"""The rest follow by their worth at that point. The order is made afresh as marks arrive."""


def plan_learning(problem: ShortAnswerProblem, unmarked: Sequence[str], resources: Resources) -> LearningPlan:
    if len(unmarked) > MAX_UNMARKED:
        raise BadInputError(f"There are {len(unmarked):,} answers to order; the limit is {MAX_UNMARKED:,}.")
    question, reader = question_for(problem, resources), open_reader(resources.settings)
    scorer = question.scorer(reader, resources)
    places: dict[str, int] = {}
    for place, answer in enumerate(map(plain_form, unmarked)):
        if is_readable(answer) and len(question.marked.get(answer, {})) < len(problem.criteria):
            places.setdefault(answer, place)
    order: list[int] = []
    if places:
        answers = [*(example.answer for example in scorer.examples), *places]
        features = Features.of(answers, vectors_of(reader.read_all(problem, answers)))
        order = _most_informative(Likeness(features).to_known(features), len(scorer.examples))
    whole = sum(len(example.points) == len(problem.criteria) for example in scorer.examples)
    notes = [*reader.missing, *shortcomings(problem, scorer)]
    if len(scorer.examples) < len(question.examples):
        notes.append(Message("short_answer.latest_examples", {"count": str(len(scorer.examples))}))
    if whole < FEWEST_TO_CALIBRATE:
        notes.append(Message("short_answer.more_examples", {"count": str(FEWEST_TO_CALIBRATE - whole)}))
    accuracies = sorted({*ACCURACIES, problem.release_accuracy}) if scorer.record.is_calibrated else ()
    settlements = tuple(
        Settlement(accuracy, scorer.record.share_settled(accuracy)) for accuracy in accuracies
    )
    asked = list(places.values())
    return LearningPlan(tuple(asked[at] for at in order), settlements, whole, tuple(notes))


def _most_informative(likeness: Floats, marked: int) -> list[int]:
    """Orders the answers after the first `marked`.

    Each in turn is the one whose mark would take the most uncertainty from all of the others.
    """
    kernel = likeness + 1
    known, across = kernel[:marked, :marked] + _NOISE * np.eye(marked), kernel[:marked, marked:]
    unknown = kernel[marked:, marked:] - (across.T @ solve(known, across, assume_a="pos") if marked else 0)
    order: list[int] = []
    for _ in range(min(len(unknown), _CHOSEN_IN_TURN)):
        own = unknown.diagonal()
        worth = (np.einsum("ij,ij->i", unknown, unknown) - own**2) / (own + _NOISE)
        worth[order] = -np.inf
        order.append(best := int(worth.argmax()))
        unknown -= np.outer(unknown[best], unknown[best] / (own[best] + _NOISE))
    taken = set(order)
    return order + [at for at in np.argsort(-worth).tolist() if at not in taken]
