"""Decides whether a test passed and, if not, what the student is told."""

from dataclasses import dataclass

from services.proof_check.program.output import Difference, first_difference
from services.proof_check.program.running import Outcome, Report
from services.proof_check.program.values import Opaque, restored, same, shown
from stepmark.problems.literals import literal
from stepmark.problems.program import ProgramProblem, ProgramTest
from stepmark.wording import Message

_MOST_SHOWN = 300
_KINDS = {
    "error": "error", "exit": "error", "early_exit": "error", "crash": "error",
    "time": "limit", "memory": "limit", "output": "limit",
    "files": "forbidden", "network": "forbidden", "processes": "forbidden", "system": "forbidden",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Failure:
    kind: str
    cause: str
    why: Message
    line: int | None = None


def failure_of(problem: ProgramProblem, test: ProgramTest, outcome: Outcome) -> Failure | None:
    failure = _failure(problem, test, outcome)
    if failure is None or not test.hidden:
        return failure
    # The program has seen the test, so nothing that it wrote is passed on: not even the number of a line.
    if failure.kind == "wrong_result":
        return Failure("hidden_test", "result", Message("program.hidden_result"))
    # Nor which of a dozen endings it chose, since that could spell the test out.
    return Failure("hidden_test", failure.kind, Message(f"program.hidden_{failure.kind}"))


def introduction(test: ProgramTest, number: int) -> tuple[Message, ...]:
    """Which test it was, and for a visible one what it does."""
    which = Message(
        "program.named_test" if test.name else "program.test", {"number": str(number), "name": test.name}
    )
    if test.hidden:
        return (which,)
    key = "program.runs" + "_call" * bool(test.call) + "_with_input" * bool(test.stdin)
    return which, Message(key, {"call": clipped(test.call), "input": clipped(repr(test.stdin))})


def clipped(text: str) -> str:
    """Short, and safe to store: no NUL, and no half of a character."""
    short = text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN)
    return "".join(one if one.isprintable() else repr(one)[1:-1] for one in short)


def _failure(problem: ProgramProblem, test: ProgramTest, outcome: Outcome) -> Failure | None:
    report = outcome.report
    tolerance = problem.tolerance if test.tolerance is None else test.tolerance
    raised = report.in_call and report.ending != "finished"
    raised_as_asked = raised and bool(test.raises) and test.raises in report.error
    # To a script, `exit()` is an ordinary way to end.
    ended_well = report.ending == "finished" or (report.ending == "early_exit" and not test.call)
    if not (ended_well or raised_as_asked):
        return _stopped(problem, report)
    if not raised_as_asked and (test.raises or test.expect is not None):
        got = restored(report.value)
        if test.expect is None or not same(literal(test.expect), got, tolerance):
            return _wrong_value(test, got, outcome.printed)
    if test.stdout is None or not first_difference(test.stdout, outcome.printed_with_prompts, tolerance):
        return None
    if not (difference := first_difference(test.stdout, outcome.printed, tolerance)):
        return None
    if report.ending == "early_exit" and difference.got is None:
        return _stopped(problem, report)
    return _wrong_output(difference)


def _wrong_output(difference: Difference) -> Failure:
    if difference.expected is None:
        key = "extra_line"
    else:
        key = "missing_line" if difference.got is None else "line"
    values = {"expected": clipped(repr(difference.expected)), "got": clipped(repr(difference.got))}
    why = Message(f"program.output_{key}", {"number": str(difference.number), **values})
    return Failure("wrong_result", "printed", why)


def _wrong_value(test: ProgramTest, got: object, printed: str) -> Failure:
    if test.raises:
        key = "did_not_raise"
    elif isinstance(got, Opaque):
        key = "returned_object" if got.kind else "returned_too_much"
    elif got is None:
        key = "printed_instead" if _ends_with(printed, literal(test.expect or "")) else "returned_nothing"
    else:
        key = "returned"
    values = {"expected": clipped(test.raises or test.expect or ""), "got": clipped(shown(got))}
    return Failure("wrong_result", "returned", Message(f"program.{key}", values))


def _ends_with(printed: str, value: object) -> bool:
    last_line = printed.rstrip().rpartition("\n")[2]
    return bool(last_line) and last_line in (value, shown(value))


def _stopped(problem: ProgramProblem, report: Report) -> Failure:
    why = _reason(problem, report.ending)
    if report.ending == "error" and report.error:
        error = ": ".join(filter(None, (report.error[0], report.detail)))
        why = Message("program.raised", {"error": clipped(error.rstrip("."))})
    return Failure(_KINDS[report.ending], report.ending, why, report.line)


def _reason(problem: ProgramProblem, ending: str) -> Message:
    limits = problem.limits
    values = {"seconds": f"{limits.seconds:g}", "mb": str(limits.memory_mb), "kb": str(limits.output_kb)}
    return Message(f"program.stopped_{ending.removeprefix('early_')}", values)
