"""Rules learned from a class, through the service and the command."""

import json
import random
import subprocess

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from services.feedback.mining.evaluation import cross_validate, folds
from services.feedback.mining.programs import corpus_of
from services.feedback.rpc import FeedbackServicer
from services.feedback.service import FeedbackService
from services.proof_check import program
from stepmark.errors import BadInputError
from stepmark.marking.answers import numbered_lines
from stepmark.marking.checks import Span
from stepmark.marking.mining import MAX_MINED_ANSWERS, MarkedProgram, MarkedStep
from stepmark.patterns.matching import rule_spans
from stepmark.patterns.python import program_tree
from stepmark.patterns.syntax import parse
from stepmark.problems.files import ProblemFile
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.rpc.feedback import FeedbackClient
from stepmark.runtime.rpc.server import serving
from stepmark.wording import say
from stepmark_cli.demo.sample_programs import PROBLEM, sample_programs
from stepmark_cli.examples import example_problems
from stepmark_cli.patterns.rows import read_programs
from tests.support.commands import STEPMARK
from tests.support.processes import free_port

SAMPLES = sample_programs()
CLASS = [MarkedProgram(sample.code, not sample.mistake) for sample in SAMPLES]
SERVICE = FeedbackService()


@pytest.fixture(scope="module")
def mined():
    return SERVICE.mine_programs(CLASS)


def patterns(rule):
    return [[term.pattern for term in rule.terms if term.present == wanted] for wanted in (True, False)]


def test_the_samples_are_right_just_when_the_tests_say_so():
    problem = ProblemFile.parse(example_problems()[PROBLEM], PROBLEM).variant()
    passed = [not program.check(problem, numbered_lines(one.code)).findings for one in CLASS]
    assert passed == [one.correct for one in CLASS]


def test_rules_find_a_planted_mistake_and_are_ranked_by_students(mined):
    wrong = [rule for rule in mined.rules if not rule.predicts_correct]
    assert [rule.students for rule in wrong] == sorted((rule.students for rule in wrong), reverse=True)
    (rule,) = (rule for rule in wrong if patterns(rule) == [["(Call (func range) (args 1))"], []])
    example = rule.examples[0]
    assert SAMPLES[example.index].mistake == "skips_the_first"
    assert [example.code[span.start : span.end] for span in example.spans] == ["range", "1"]
    assert mined.coverage.n >= mined.coverage.n_presence > 0.7


def test_every_rule_meets_the_published_conditions(mined):
    trees = [(program_tree(one.code), one.correct) for one in CLASS]
    distinct = {(tree.shape(), correct): tree for tree, correct in trees}

    def counts(terms, predicted):
        present, absent = ([parse(one.pattern) for one in terms if one.present == p] for p in (True, False))
        labels = [
            label for (_, label), tree in distinct.items() if rule_spans(tree, present, absent) is not None
        ]
        return np.array([labels.count(predicted), labels.count(not predicted)])

    assert {rule.predicts_correct for rule in mined.rules} == {True, False}
    for rule in mined.rules:
        assert (rule.right if rule.predicts_correct else rule.wrong) > 0.9 * (rule.right + rule.wrong)
        whole = counts(rule.terms, rule.predicts_correct)
        assert len(rule.terms) <= 3
        assert whole[0] >= 5
        for term in rule.terms:
            rest = counts([other for other in rule.terms if other != term], rule.predicts_correct)
            assert chi2_contingency([whole, rest - whole], correction=False, lambda_=0).pvalue < 0.05


def test_a_mined_rule_tried_by_hand_matches_the_same_programs(mined):
    for rule in mined.rules[:3]:
        tried = SERVICE.try_rule(CLASS, *patterns(rule))
        assert (tried.wrong, tried.right, tried.examples[:3]) == (rule.wrong, rule.right, rule.examples)


def test_a_student_counts_once_however_many_attempts_match():
    attempts = [
        MarkedProgram(code, False, user) for code, user in [("1", "a"), ("[1]", "a"), ("1", "b"), ("(", "c")]
    ]
    assert (SERVICE.try_rule(attempts, ["1"]).students, SERVICE.try_rule(attempts, [], ["2"]).wrong) == (2, 3)


def test_renamed_copies_stay_in_one_fold_and_make_no_rule():
    copies = [MarkedProgram(f"def position(a{n}, b):\n    del a{n}", False) for n in range(30)]
    held_out = [set(rows.tolist()) for _, rows in folds(corpus_of(copies + CLASS))]
    assert (len(held_out), sum(map(len, held_out))) == (10, 180)
    assert any(rows >= set(range(30)) for rows in held_out)
    assert "Delete" not in repr([rule.terms for rule in SERVICE.mine_programs(copies + CLASS).rules])


def test_labels_drawn_by_chance_cannot_be_predicted():
    labels = {}
    draw = random.Random(0)
    shuffled = [
        MarkedProgram(one.code, labels.setdefault(program_tree(one.code).shape(), draw.random() < 0.5))
        for one in CLASS
    ]
    validated = cross_validate(corpus_of(shuffled))
    assert max(validated.accuracy, validated.forest_accuracy) < 0.65


@pytest.mark.parametrize("programs", [[], [MarkedProgram("(", False)], [one for one in CLASS if one.correct]])
def test_a_class_with_nothing_to_tell_apart_has_no_rules(programs):
    assert SERVICE.mine_programs(programs).rules == ()


def algebra_steps():
    steps = []
    for n in range(8):
        a, b, c = 2 + n % 2, 11 + 3 * n, 100 + 17 * n
        line = f"{a}x + {b} = {c}"
        steps += [MarkedStep(line, f"{a}x = {c - b}", False), MarkedStep(line, f"{a}x = {c + b}", True)]
        steps += [MarkedStep(f"{a}x = {c}", f"x = {c}/{a}", False), MarkedStep(line, "x = = 2", False)]
    return steps


def test_a_recurring_mistake_in_algebra_is_shown_in_general_form():
    (mistake,) = SERVICE.mine_steps(algebra_steps())
    assert (mistake.before, mistake.after, mistake.students, mistake.right) == (
        "a·x + b = c",
        "a·x = b + c",
        8,
        0,
    )
    example = mistake.examples[0]
    assert [example.after[span.start : span.end] for span in example.after_spans] == ["111"]
    assert "added to another number" in say(*mistake.terms[0].description)


def test_the_workbench_gets_the_same_over_grpc(mined):
    address = f"127.0.0.1:{free_port()}"
    client = FeedbackClient(Connection("feedback", address))
    with serving(address, "FeedbackService", FeedbackServicer(SERVICE).register):
        assert client.mine_programs(CLASS) == mined
        assert client.try_rule(CLASS, ["Loop"], ["<"]) == SERVICE.try_rule(CLASS, ["Loop"], ["<"])
        assert client.make_pattern("x = 1\nx < 2", Span(6, 11)).pattern == "(< (left Var) (right 2))"
        assert client.mine_steps(algebra_steps()) == SERVICE.mine_steps(algebra_steps())
        with pytest.raises(BadInputError, match="never closed"):
            client.try_rule(CLASS, ["(For"])
        with pytest.raises(BadInputError, match="At most 20,000"):
            client.mine_programs(CLASS[:1] * (MAX_MINED_ANSWERS + 1))


def test_the_command_prints_the_papers_table(tmp_path):
    rows = [{"code": one.code, "correct": one.correct, "user": n // 2} for n, one in enumerate(CLASS)]
    path = tmp_path / "programs.jsonl"
    path.write_text("\r\n".join(map(json.dumps, [*rows, {"code": "def (", "correct": "FALSE"}])), "utf-8-sig")
    ran = subprocess.run([STEPMARK, "patterns", "learn", path, "--json"], capture_output=True, text=True)
    table = json.loads(ran.stdout)
    assert (table["users"], table["submissions"], table["unreadable"]) == (76, 151, 1)
    assert table["accuracy"] > table["majority"] + 0.2
    assert set(table["coverage"]) == set(table["held_out_coverage"]) == {"n_presence", "n", "p"}
    assert table["rules"][0]["present"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("\n", "has no rows"),
        ('\n{"code": "1"}', ":2: .*`correct`"),
        ("[1]", ":1: A row is"),
        ("{", "not JSON"),
    ],
)
def test_a_faulty_file_is_refused_at_its_row(text, complaint, tmp_path):
    (tmp_path / "rows").write_text(text)
    with pytest.raises(BadInputError, match=complaint):
        read_programs(tmp_path / "rows")
