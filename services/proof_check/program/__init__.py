"""Checks Python programs by running them. The sandbox is their guard, so they use none of its workers."""

from collections.abc import Sequence

from services.proof_check.program.checking import check, sandboxes
from services.proof_check.program.judging import clipped
from services.proof_check.program.pasting import as_typed
from services.proof_check.program.running import job_for
from services.proof_check.sandbox.pool import NoSandboxError, SetupError
from stepmark.marking.answers import source_of
from stepmark.marking.checks import Line, Preview, Reading
from stepmark.patterns.python import UnreadableError, check_syntax
from stepmark.problems.faults import Fault, Validation
from stepmark.problems.program import ProgramProblem
from stepmark.wording import Message

__all__ = ["check", "hint", "preview", "validate"]


def preview(_problem: ProgramProblem, lines: Sequence[Line]) -> Preview:
    """Points out a syntax error, and runs nothing."""
    readings = [Reading(line) for line in lines]
    try:
        check_syntax(source_of(as_typed(lines)))
    except UnreadableError as error:
        at = max((index for index, line in enumerate(lines) if line.number <= error.line), default=0)
        note = Message("program.syntax", {"error": clipped(error.reason)})
        readings[at] = Reading(lines[at], unread=True, notes=(note,))
    return Preview(task=(), lines=tuple(readings))


def validate(problem: ProgramProblem) -> Validation:
    try:
        with sandboxes.reserved() as run:
            run(job_for(problem, problem.tests[:1], code=""))
    except NoSandboxError as error:
        return Validation((Fault("type", str(error)),))
    except SetupError as error:
        return Validation((Fault("setup", f"{error} Correct it."),))
    return Validation()


def hint(_problem: ProgramProblem, _lines: Sequence[Line]) -> tuple[Message, ...]:
    """The teacher's hints come with the marks."""
    return ()
