"""Runs a program's tests, and applies the teacher's rules to its text."""

import atexit
import os
from collections.abc import Iterator, Mapping, Sequence

from services.proof_check.program.judging import Failure, clipped, failure_of, introduction
from services.proof_check.program.pasting import as_typed
from services.proof_check.program.running import outcomes
from services.proof_check.sandbox.pool import Sandboxes, UncompiledError
from services.proof_check.subject import Admit, admit_all
from stepmark.marking.answers import source_of
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Line, Reading, Span, Verdict
from stepmark.patterns.matching import TooCostlyError, rule_spans
from stepmark.patterns.python import UnreadableError, program_tree
from stepmark.patterns.syntax import parse
from stepmark.problems.program import ProgramProblem
from stepmark.wording import Message

_MOST_AT_ONCE = 4

sandboxes = Sandboxes(min(os.cpu_count() or 1, _MOST_AT_ONCE))
atexit.register(sandboxes.close)


def check(problem: ProgramProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:  # noqa: ARG001
    lines = as_typed(lines)
    code = source_of(lines)
    try:
        with sandboxes.reserved() as run:
            failures = {
                index: failure
                for index, outcome in outcomes(problem, code, run)
                if (failure := failure_of(problem, problem.tests[index], outcome))
            }
    except UncompiledError as error:
        why = Message("program.syntax", {"error": clipped(error.reason)})
        at, every_test = _written_line(lines, error.line), {"tests": _listed(range(len(problem.tests)))}
        return _checked(lines, [Finding("syntax_error", at, Basis.TESTED, (why,), facts=every_test)])
    findings = list(_test_findings(problem, failures, lines))
    try:
        return _checked(lines, [*findings, *_rule_findings(problem, code, lines, failed=bool(findings))])
    except (TooCostlyError, UnreadableError):
        priced = any(rule.deduction for rule in problem.rules)
        return _checked(lines, findings, (Message("program.rules_given_up"),) * priced)


def _test_findings(
    problem: ProgramProblem, failures: Mapping[int, Failure], lines: Sequence[Line]
) -> Iterator[Finding]:
    """Tests that stop for one reason at one line make one finding."""
    groups: dict[object, tuple[Failure, list[int]]] = {}
    for index, failure in sorted(failures.items()):
        key = index if failure.kind == "wrong_result" else repr(failure)
        groups.setdefault(key, (failure, []))[1].append(index)
    for failure, (first, *others) in groups.values():
        explanation = [*introduction(problem.tests[first], first + 1), failure.why]
        if others:
            numbers = ", ".join(str(index + 1) for index in others)
            explanation.append(Message("program.also_test" + "s" * (len(others) > 1), {"numbers": numbers}))
        yield Finding(
            failure.kind,
            _written_line(lines, failure.line),
            Basis.TESTED,
            tuple(explanation),
            cause=failure.cause,
            facts={"tests": _listed([first, *others])},
        )


def _rule_findings(
    problem: ProgramProblem, code: str, lines: Sequence[Line], failed: bool
) -> Iterator[Finding]:
    rules = [(index, rule) for index, rule in enumerate(problem.rules) if failed or rule.when == "always"]
    if not rules:
        return
    tree = program_tree(code)
    for index, rule in rules:
        spans = rule_spans(tree, [*map(parse, rule.present)], [*map(parse, rule.absent)])
        if spans is not None:
            line, span = _place(lines, spans)
            hint = Message("program.hint", {"hint": rule.hint.strip()})
            kind = "rule" if rule.deduction else "hint"
            yield Finding(kind, line, Basis.TEACHER, (hint,), span, rule.name, {"rule": str(index)})


def _place(lines: Sequence[Line], spans: Sequence[tuple[int, int]]) -> tuple[int | None, Span | None]:
    """The last line that the match touches, since that is where its parts come together."""
    end = sum(len(line.before) + len(line.text) for line in lines)
    for line in reversed(lines):
        start = end - len(line.text)
        if here := [span for span in spans if start <= span[0] < end]:
            return line.number, Span(here[0][0] - start, min(here[-1][1], end) - start)
        end = start - len(line.before)
    return None, None


def _checked(lines: Sequence[Line], findings: Sequence[Finding], doubts: tuple[Message, ...] = ()) -> Check:
    """Tests judge the whole program, so where one fails, lines that did not stop it get no verdict."""
    faults = [finding for finding in findings if "tests" in finding.facts]
    stopped_at = {finding.line for finding in faults}

    def judged(line: Line) -> CheckedLine:
        if line.number in stopped_at:
            return CheckedLine(Reading(line), Verdict.INVALID, Basis.TESTED)
        if faults or line.text.startswith("#"):
            return CheckedLine(Reading(line), Verdict.TEXT)
        return CheckedLine(Reading(line), Verdict.VALID, Basis.TESTED)

    return Check(tuple(map(judged, lines)), tuple(findings), doubts=doubts)


def _written_line(lines: Sequence[Line], number: int | None) -> int | None:
    return max((line.number for line in lines if line.number <= (number or 0)), default=None)


def _listed(indexes: Sequence[int]) -> str:
    return " ".join(map(str, indexes))
