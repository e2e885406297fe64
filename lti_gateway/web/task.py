"""A problem as a page states it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from lti_gateway.web.markdown import markdown
from lti_gateway.web.typeset import mathml
from lti_gateway.web.words import plain
from stepmark.errors import BadInputError, OutageError
from stepmark.marking.checks import Line, Preview, ProofCheck, Reading
from stepmark.marking.parts.truth import Truth
from stepmark.problems.carrying import CARRIED
from stepmark.problems.multipart import Part, PartsProblem
from stepmark.problems.types import Problem

_NOTHING = Preview((), ())


@dataclass(frozen=True, slots=True)
class Task:
    problem: Problem
    statements: list[tuple[str, Reading]]
    """Each with the catalogue key of its label."""
    preview: Preview
    parts: tuple["Task", ...] = ()
    label: str = ""
    """Of a part."""

    @property
    def style(self) -> str:
        return style_of(self.problem)

    @property
    def suffix(self) -> str:
        """Keeps the ids of a part's elements apart."""
        return self.label and f"-{self.label}"


def style_of(problem: Problem) -> str:
    """How its answers are typed and shown."""
    return "geometry_calculation" if problem.type == "geometry" and problem.is_calculation else problem.type


def task_of(problem: Problem, proof_check: ProofCheck) -> Task:
    """While proof-check is down, the statements are shown as the teacher typed them."""
    if isinstance(problem, PartsProblem):
        truth = Truth(proof_check, problem)
        parts = (_part(part, problem.question, truth, proof_check) for part in problem.parts)
        return Task(problem, [], _NOTHING, tuple(parts))
    preview = _NOTHING
    with suppress(OutageError, BadInputError):
        preview = proof_check.preview(problem, ()) if _written(problem) else _NOTHING
    return _stated(problem, problem.question, preview)


def _part(part: Part, stem: str, truth: Truth, proof_check: ProofCheck) -> Task:
    preview = _NOTHING
    with suppress(OutageError, BadInputError):
        preview = proof_check.preview(truth.item(part), ()) if _written(part.item) else _NOTHING
    return replace(_stated(part.item, f"{stem}\n\n{part.item.question}", preview), label=part.label)


def _stated(problem: Problem, question: str, preview: Preview) -> Task:
    written = _written(problem)
    readings = preview.task[: len(written)]
    if len(readings) < len(written):
        readings = tuple(Reading(Line(0, text)) for _, text in written)
    statements = [
        (label, _withheld(text) or reading)
        for (label, text), reading in zip(written, readings, strict=True)
        if not _goes_without_saying(problem, question, label, text, reading)
    ]
    return Task(problem, statements, preview)


def _goes_without_saying(problem: Problem, question: str, label: str, text: str, reading: Reading) -> bool:
    # A type's own label, such as the form that is asked for, may say more than the question does.
    if problem.type == "geometry" or not label.startswith("work."):
        return False
    if CARRIED.search(text):
        return problem.type == "algebra" and bool(problem.question)
    return _shows(question, reading)


def _withheld(text: str) -> Reading | None:
    """Its reading would give away the answer to an earlier part."""
    worded, count = CARRIED.subn(lambda found: plain("work.answer_to", part=found["part"]), text)
    return Reading(Line(0, worded)) if count else None


def _shows(question: str, start: Reading) -> bool:
    if not start.latex:
        return False
    shown, symbols = ("".join(one.striptags().split()) for one in (markdown(question), mathml(start.latex)))
    return symbols in shown


def _written(problem: Problem) -> list[tuple[str, str]]:
    return list(getattr(problem, "statements", ()))
