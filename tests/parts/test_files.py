import textwrap

import pytest

from stepmark.marking.answers import Answer
from stepmark.marking.grade import Grade
from stepmark.marking.stages import mark
from stepmark.marking.vetting import vet
from stepmark.problems.faults import ProblemError
from stepmark.problems.files import ProblemFile
from stepmark.runtime.wire import decode, decode_problem, encode, encode_problem
from stepmark.v1 import marking_pb2
from tests.parts.questions import CARRIED_SLOPE, CHAIN, CUBIC, STAGES, problem


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("task: evaluate", "tsk: evaluate", "5: items.2.tsk: There is no such key. Did you mean `task`?"),
        ("2x + 3 = 11", "2x + = )", "3: items.0.start:"),
        ("y = 6", "y = 7", "4: items.1.solution: It earns"),
        ("max_score: 4, solution: 22", "solution: 22", "5: items.2.max_score: This key is missing."),
        ("<<part a>>y", "<<part c>>y", "4: items.1.start: `<<part c>>` must name a part before (b)."),
        ("<<part a>>y", "<<part a.z>>y", "4: items.1.start: `<<part a.z>>` names no one result. Write one"),
        ("solution: 22", "question: Use <<part a>>", "5: items.2.question: `<<part a>>` cannot stand here."),
        ("algebra, task: evaluate", "program", "5: items.2.type: A part cannot be `program`"),
        ("algebra, task: evaluate", "short_answer", "or make this part `teacher_marked`."),
        ("solution: 22", "require: a > 1", "5: items.2.require: All parts share this."),
        ("items:", "max_score: 10\nitems:", "2: max_score: The parts add up to 12."),
        ("items:", "solution: (c) 23\nitems:", "2: solution: Part (c): It earns"),
        ("items:", "items:\n  - solve it", "3: items.0: A part is a set of"),
    ],
)  # fmt: skip
def test_a_fault_is_told_at_the_line_of_its_part(old, new, said):
    with pytest.raises(ProblemError) as refusal:
        vet(STAGES, ProblemFile.parse(CHAIN.replace(old, new), "q.yaml"))
    assert said in str(refusal.value)


def test_parameters_are_shared_and_leave_carried_values_alone():
    source = CHAIN.replace("items:", "parameters: {a: {choose: [7]}}\nitems:").replace("24", "<<4a>>")
    assert problem(source).items[1].start == "<<part a>>y = 28"


def test_a_problem_and_its_grade_come_through_the_wire_unchanged():
    cubic = problem(CUBIC)
    grade = mark(STAGES, cubic, Answer(CARRIED_SLOPE))
    assert decode_problem(encode_problem(cubic).json) == cubic
    assert decode(Grade, marking_pb2.Grade(**encode(grade))) == grade


def test_a_part_without_a_solution_is_not_held_to_that_of_the_part_before():
    source = """
        type: parts
        question: A cube has edges of 3 cm.
        items:
          - {type: calculation, max_score: 1, answer: 27 cm³, solution: 3³ = 27 cm³}
          - {type: calculation, max_score: 1, answer: 54 cm²}
    """
    assert vet(STAGES, ProblemFile.parse(textwrap.dedent(source), "q.yaml"))
