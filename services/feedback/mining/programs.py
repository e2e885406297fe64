"""Rules about a class's programs, in the form that a teacher is shown."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from services.feedback.mining.corpus import Corpus
from services.feedback.mining.coverage import coverage, covered_by
from services.feedback.mining.learner import learn
from stepmark.errors import BadInputError
from stepmark.marking.answers import MAX_ANSWER_BYTES
from stepmark.marking.checks import Span
from stepmark.marking.mining import (
    MarkedProgram,
    MinedPrograms,
    ProgramMatch,
    ProgramRule,
    Term,
    check_size,
    count_students,
)
from stepmark.patterns.description import describe
from stepmark.patterns.extraction import extract
from stepmark.patterns.matching import TooCostlyError, rule_spans
from stepmark.patterns.python import UnreadableError, check_labels, program_tree
from stepmark.patterns.selection import pattern_from
from stepmark.patterns.syntax import Pattern, parse
from stepmark.patterns.tree import Tree
from stepmark.problems.program import MAX_PATTERNS_IN_RULE

_EXAMPLES_WHEN_MINED = 3
_EXAMPLES_WHEN_TRIED = 10


def corpus_of(programs: Sequence[MarkedProgram]) -> Corpus:
    check_size([program.code for program in programs])
    trees = (_tree(program.code) for program in programs)
    shaped = ((tree.shape() if tree else "", tree) for tree in trees)
    return Corpus(shaped, [program.correct for program in programs], extract)


def mine(programs: Sequence[MarkedProgram], corpus: Corpus) -> MinedPrograms:
    rows = np.arange(len(programs))
    columns = corpus.selected(rows)
    table = corpus.table(rows, columns)
    learned = learn(table)
    rules = []
    for rule in (*learned.n, *learned.p):
        present, absent = (
            [parse(corpus.patterns[columns[at]]) for at in some] for some in (rule.present, rule.absent)
        )
        matched = np.flatnonzero(rule.covers(table)).tolist()
        rules.append(_shown(programs, matched, present, absent, rule.correct, _EXAMPLES_WHEN_MINED))
    return MinedPrograms(
        users=count_students(program.user for program in programs),
        submissions=len(programs),
        correct=int(corpus.correct.sum()),
        unreadable=int((~corpus.readable).sum()),
        coverage=coverage(covered_by(learned, table), table.correct),
        rules=tuple(sorted(rules, key=lambda rule: (rule.predicts_correct, -rule.students, len(rule.terms)))),
    )


def try_rule(programs: Sequence[MarkedProgram], present: Sequence[str], absent: Sequence[str]) -> ProgramRule:
    check_size([program.code for program in programs])
    if not 1 <= len(present) + len(absent) <= MAX_PATTERNS_IN_RULE:
        raise BadInputError(f"Give the rule 1 to {MAX_PATTERNS_IN_RULE} patterns.")
    wanted, unwanted = list(map(parse, present)), list(map(parse, absent))
    for pattern in (*wanted, *unwanted):
        check_labels(pattern)
    matched = [
        index
        for index, program in enumerate(programs)
        if (tree := _tree(program.code)) and rule_spans(tree, wanted, unwanted) is not None
    ]
    return _shown(programs, matched, wanted, unwanted, False, _EXAMPLES_WHEN_TRIED)


def term_from(code: str, selection: Span) -> Term:
    if len(code) > MAX_ANSWER_BYTES:
        raise BadInputError(f"The program is larger than the limit of {MAX_ANSWER_BYTES:,} bytes.")
    return _term(pattern_from(code, selection.start, selection.end), present=True)


def _tree(code: str) -> Tree | None:
    try:
        return program_tree(code) if len(code) <= MAX_ANSWER_BYTES else None
    except UnreadableError:
        return None


def _term(pattern: Pattern, present: bool) -> Term:
    return Term(str(pattern), present, describe(pattern))


def _shown(
    programs: Sequence[MarkedProgram],
    matched: Sequence[int],
    present: Sequence[Pattern],
    absent: Sequence[Pattern],
    predicts_correct: bool,
    examples: int,
) -> ProgramRule:
    wrong, right = ([at for at in matched if programs[at].correct == label] for label in (False, True))
    explained, others = (right, wrong) if predicts_correct else (wrong, right)
    return ProgramRule(
        terms=(
            *(_term(one, present=True) for one in present),
            *(_term(one, present=False) for one in absent),
        ),
        predicts_correct=predicts_correct,
        students=count_students(programs[index].user for index in explained),
        wrong=len(wrong),
        right=len(right),
        examples=_examples(programs, explained, present, examples),
        exceptions=_examples(programs, others, present, examples),
    )


def _examples(
    programs: Sequence[MarkedProgram], indexes: Iterable[int], present: Sequence[Pattern], most: int
) -> tuple[ProgramMatch, ...]:
    """The shortest, since they have the least besides the point."""
    by_shape: dict[str, ProgramMatch] = {}
    for index in sorted(indexes, key=lambda index: len(programs[index].code)):
        code = programs[index].code
        if len(by_shape) == most:
            break
        if (tree := _tree(code)) and (shape := tree.shape()) not in by_shape:
            with suppress(TooCostlyError):
                spans = tuple(Span(*span) for span in rule_spans(tree, present, ()) or ())
                by_shape[shape] = ProgramMatch(index, code, spans)
    return tuple(by_shape.values())
