"""Goes through an answer line by line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from services.proof_check.algebra import rewriting, statements
from services.proof_check.algebra.criteria import milestones
from services.proof_check.algebra.evidence import note
from services.proof_check.algebra.letters import named, strangers
from services.proof_check.algebra.outcome import Outcome, outcome
from services.proof_check.algebra.question import (
    Mode,
    Question,
    other_readings,
    question_of,
    usual_conventions,
)
from services.proof_check.algebra.reading import ReadLine, read_line
from services.proof_check.algebra.results import results
from services.proof_check.algebra.validation import is_meaningless
from services.proof_check.algebra.work import Judged, Place, Step, Work
from services.proof_check.subject import Admit, admit_all
from stepmark.marking.checks import Basis, Check, CheckedLine, Line, Verdict
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.notation import Ambiguity, Claim, Interpretation, Role, plain
from stepmark.maths.solutions import solutions
from stepmark.maths.tree import FALSE, STATEMENTS
from stepmark.problems.algebra import AlgebraProblem
from stepmark.wording import Message

MAX_TROUBLED_LINES = 30
"""A line that does not follow is tried against many others, so it costs far more than one that does."""
_BEST_FIRST = (Verdict.VALID, Verdict.TEXT, Verdict.UNDECIDED, Verdict.INVALID)
_UNSETTLED = (Verdict.UNDECIDED, Verdict.UNREAD)


def check(problem: AlgebraProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    question = question_of(problem)
    read = [read_line(line, question.conventions) for line in lines]
    best = _check(question, read, admit)
    for other, remark in _other_questions(question, read) if _troubles(best) else ():
        attempt = _check(other, [read_line(line, other.conventions) for line in lines], admit)
        if _troubles(attempt) < _troubles(best):
            first = replace(attempt.lines[0], notes=(*attempt.lines[0].notes, remark))
            best = replace(attempt, lines=(first, *attempt.lines[1:]))
    # A draw of parameters that nobody has tried may divide by zero, and that is not the student's doing.
    if best.lines and best.lines[0].verdict is Verdict.INVALID and is_meaningless(question):
        return replace(best, doubts=(*best.doubts, Message("algebra.meaningless_question")))
    return best


def _troubles(checked: Check) -> int:
    return sum(line.verdict not in (Verdict.VALID, Verdict.TEXT) for line in checked.lines)


def _other_questions(question: Question, read: Sequence[ReadLine]) -> Iterator[tuple[Question, Message]]:
    """What else the student may fairly have taken the question to be, and a remark that says so."""
    met = question.ambiguities.union(*(line.usual.ambiguities for line in read))
    if not met:
        return
    problem = question.problem
    usual = usual_conventions(problem)
    if Ambiguity.LOG_BASE in met and problem.log == "either":
        remark = Message("notation.log_base", {"base": "10" if usual.natural_log else "e"})
        yield question_of(problem, usual._replace(natural_log=not usual.natural_log)), remark
    # In a real equation, an imaginary root is a mistake and not a way of writing.
    if Ambiguity.IMAGINARY in met and (question.mode is Mode.REWRITING or "i" in question.letters):
        yield question_of(problem, usual._replace(imaginary=True)), Message("notation.imaginary_unit")
    for other in other_readings(problem) if question.ambiguities else ():
        yield other, Message("notation.question_read_as", {"reading": plain(other.written[0])})


def opening(question: Question) -> Work:
    start, definitions = question.start, dict(question.given)
    if start.op == "derivative":
        function = start
        while function.op == "derivative":
            function = function.args[0]
        definitions |= dict.fromkeys({"y", "f"} - question.letters, function)
    elif _is_called_f(question):
        definitions["f"] = start
    return Work((Step(0, question.written[0] if question.given else start, start),), definitions=definitions)


def _is_called_f(question: Question) -> bool:
    """Whether the question's words give the expression to be rewritten that name."""
    is_plain = question.problem.task in ("simplify", "expand", "factor") and "f" not in question.letters
    return is_plain and set(re.findall(r"\b[a-z]\([a-z]\)", question.problem.question)) == {"f(x)"}


def _check(question: Question, read: Sequence[ReadLine], admit: Admit) -> Check:
    work, checked = opening(question), []
    claiming = [entry.line.number for entry in read if entry.usual.claims or entry.failure]
    after_gap, troubles = False, 0
    for entry in read:
        number = entry.line.number
        if entry.failure or not entry.usual.claims:
            line = CheckedLine(entry.shown(), Verdict.UNREAD if entry.failure else Verdict.TEXT)
        elif excuse := reason_to_stop(entry, troubles, admit):
            line = CheckedLine(entry.shown(), Verdict.UNDECIDED, notes=(excuse,))
        else:
            place = Place(number, number == claiming[-1], len(claiming) == 1 and len(entry.usual.claims) == 1)
            judged, taken = _best_reading(question, work, entry, place)
            if after_gap and judged.verdict is Verdict.INVALID:
                judged = _after_gap(work, judged)
            after_gap &= judged.work.tip is work.tip
            work = judged.work
            line = CheckedLine(
                entry.shown(taken), judged.verdict, judged.basis, judged.rests_on, judged.notes
            )
        after_gap |= line.verdict in _UNSETTLED and work.tip.line != number
        troubles += line.verdict in (Verdict.INVALID, Verdict.UNDECIDED)
        checked.append(line)
    return _concluded(question, work, checked, admit)


def reason_to_stop(entry: ReadLine, troubles: int, admit: Admit) -> Message | None:
    if troubles >= MAX_TROUBLED_LINES:
        return note("too_many_faults", limit=MAX_TROUBLED_LINES)
    return None if admit(entry.line.number) else note("gave_up")


def _after_gap(before: Work, judged: Judged) -> Judged:
    """A line that may follow from one that was not understood is not accused, but the next is held to it."""
    new = judged.work.steps[len(before.steps) :]
    steps = (
        *before.steps,
        *(replace(step, fault=None, carries_slip=True, parent=before.tip) for step in new[-1:]),
    )
    work = judged.work._replace(steps=steps, side_faults=before.side_faults)
    return Judged(work, Verdict.UNDECIDED, notes=(note("after_gap"),))


def _best_reading(
    question: Question, work: Work, entry: ReadLine, place: Place
) -> tuple[Judged, Interpretation]:
    tried = []
    for reading in entry.readings:
        tried.append((judge_line(question, work, reading.claims, place), reading))
        if tried[-1][0].verdict is Verdict.VALID:
            return tried[-1]
    # One case of several looks wrong until the others are seen, so `x2 = 3` may well be a second root.
    cases = (pair for pair in tried if _is_new_case(pair[0].work.tip, place))
    judged, taken = next(cases, tried[0]) if tried[0][0].verdict is Verdict.INVALID else tried[0]
    if judged.work.tip.is_wrong and judged.work.tip is not work.tip:
        # The next line may follow from whichever reading the student meant.
        others = [
            other.work.tip
            for other, _ in tried
            if other is not judged and other.work.tip.is_wrong and other.work.tip.line == place.line
        ]
        steps = (*judged.work.steps[:-1], *others, judged.work.tip)
        judged = judged._replace(work=judged.work._replace(steps=steps))
    return judged, taken


def _is_new_case(tip: Step, place: Place) -> bool:
    own = [step for step in tip.path() if step.line == place.line]
    return any(step.partial for step in own) and not any(step.is_wrong for step in own)


def judge_line(question: Question, work: Work, claims: Sequence[Claim], place: Place) -> Judged:
    links = [Judged(work, Verdict.TEXT)]
    for claim in _definitions_first(question, claims):
        links += _judge_claim(question, links[-1].work, claim, place)
    if len(links) == 2 and place.line not in links[1].rests_on:
        return links[1]
    counted = [link for link in links if link.verdict is not Verdict.TEXT] or links
    worst = max(counted, key=lambda link: _BEST_FIRST.index(link.verdict))
    sampled = worst.verdict is Verdict.VALID and any(link.basis is Basis.SAMPLED for link in counted)
    rests_on = dict.fromkeys(line for link in links for line in link.rests_on if line != place.line)
    return Judged(
        links[-1].work, worst.verdict, Basis.SAMPLED if sampled else worst.basis, tuple(rests_on), worst.notes
    )


def _definitions_first(question: Question, claims: Sequence[Claim]) -> Sequence[Claim]:
    """`2s² = 1 where s = sin x` uses its letter before saying what it is."""
    if len(claims) != 2 or claims[1].role is not Role.DEFINITION or claims[0].role is Role.DEFINITION:
        return claims
    first, second = (strangers(claim.meaning, question) for claim in claims)
    return claims[::-1] if first & second else claims


def _judge_claim(question: Question, work: Work, claim: Claim, place: Place) -> list[Judged]:
    judge = rewriting.judge if question.mode is Mode.REWRITING else statements.judge
    if strangers(claim.meaning, question):
        claim = claim._replace(meaning=named(claim.meaning, question, work))
    try:
        links = judge(question, work, claim, place)
    except UndecidedError as error:
        links = [Judged(work, Verdict.UNDECIDED, notes=(error.message,))]
    except (UndefinedError, RecursionError):
        links = [Judged(work, Verdict.UNDECIDED, notes=(note("undecided"),))]
    if claim.role is Role.MENTION and any(
        link.verdict not in (Verdict.VALID, Verdict.TEXT) for link in links
    ):
        is_case = all(link.work.tip.partial and not link.work.tip.is_wrong for link in links)
        if claim.meaning.op not in STATEMENTS or is_case:
            return [Judged(work, Verdict.TEXT)] if not links[-1].work.tip.partial else links
        if not place.is_last and _is_impossible(question, claim):
            return [Judged(work, Verdict.TEXT)]
        return [Judged(work, Verdict.UNDECIDED, notes=(note("among_words"),))]
    return links


def _is_impossible(question: Question, claim: Claim) -> bool:
    """As in `eˣ = 0 has no solution`, which is said of one case."""
    if claim.meaning.op == "truth" or strangers(claim.meaning, question) or not claim.meaning.letters:
        return claim.meaning == FALSE
    with suppress(UndecidedError, UndefinedError):
        return not solutions(claim.meaning, question.domain, question.subjects)
    return False


def _concluded(question: Question, work: Work, checked: list[CheckedLine], admit: Admit) -> Check:
    open_lines = [line.reading.line.number for line in checked if line.verdict in _UNSETTLED]
    settled = not open_lines or open_lines[-1] < work.tip.line
    try:
        if not admit(0):
            raise UndecidedError("algebra.gave_up")
        result = outcome(question, work, settled=settled, complete=not open_lines, empty=not checked)
        reached = tuple(milestones(question, work, result))
    except (UndecidedError, UndefinedError, RecursionError):
        faults = (*(step.fault for step in work.tip.path() if step.fault), *work.side_faults)
        return Check(tuple(checked), faults[::-1], doubts=(note("ending_undecided"),))
    findings = sorted(result.findings, key=lambda finding: finding.line or len(checked) + work.tip.line)
    lines = tuple(_revised(line, result) for line in checked)
    return Check(lines, tuple(findings), reached, results=results(question, work, result.answer_line))


def _revised(line: CheckedLine, result: Outcome) -> CheckedLine:
    """Whether a case loses a solution is known only once the other cases have been seen."""
    number = line.reading.line.number
    own = [f for f in result.findings if f.line == number and f.kind in ("wrong_step", "lost_solution")]
    if number in result.cleared and not own:
        return replace(line, verdict=Verdict.VALID)
    return replace(line, verdict=Verdict.INVALID, basis=own[0].basis) if own else line
