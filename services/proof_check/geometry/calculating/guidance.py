"""A next step for a student, which never holds a value, and a whole calculation for a teacher."""

from services.proof_check.geometry.calculating.marking import Calculation
from services.proof_check.geometry.calculating.quantities import Quantities
from services.proof_check.geometry.calculating.route import final_line, fraction, route, written_out
from services.proof_check.geometry.calculating.survey import Sought, Survey
from services.proof_check.geometry.findings import message
from services.proof_check.geometry.preparation import Prepared, prepare
from services.proof_check.geometry.units import in_one_unit
from services.proof_check.unusable import UnusableError
from stepmark.marking.checks import Verdict
from stepmark.problems.geometry import Item
from stepmark.wording import Message


def next_move(calculation: Calculation) -> Message:
    script, check = calculation.script, calculation.result()
    charged = {finding.line for finding in check.findings}
    for line in check.lines:
        number = line.reading.line.number
        if line.verdict is Verdict.UNREAD:
            return message("hint_unread", line=str(number))
        if line.verdict is Verdict.INVALID and (number in charged or None in charged):
            return message(f"hint_{calculation.outcome.mistakes[number].kind}", line=str(number))
    known = {*script.known, *(one.quantity for one in calculation.outcome.stated)}
    for sought in (one for one, answers in calculation.answers.items() if not answers):
        for move in route(script.quantities, known, script.target(sought))[:1]:
            return message(f"rule_{move.rule}", corners=move.corners, name=move.finds.name)
        return message("hint_equation", name=sought.name)
    return message(f"hint_{check.findings[0].kind}" if check.findings else "hint_found")


def found_calculation(survey: Survey) -> str:
    """Where no way is found, the value alone."""
    quantities = Quantities(survey.scene, survey.prepared.problem.language)
    known, lines = set(map(quantities.of, survey.known)), []
    for sought in survey.sought:
        moves = route(quantities, known, quantities.of(sought.measure))
        known |= {move.finds for move in moves}
        lines += [f"{chr(ord('a') + sought.item)})"] if survey.prepared.problem.items else []
        lines += [*written_out(moves), final_line(sought)]
    return "\n".join(filter(None, lines))


def as_proof(survey: Survey) -> Prepared:
    """The problem with each value as something to be proved, for `working: reasons`."""
    problem = survey.prepared.problem
    goals = {sought.item: _goal(sought) for sought in survey.sought}
    items = [
        Item(prove=goals.get(place, item.prove), share=item.share) for place, item in enumerate(problem.items)
    ]
    changes = {"items": tuple(items)} if items else {"prove": goals[0], "find": ""}
    return prepare(problem.model_copy(update=changes | {"given": tuple(in_one_unit(problem.given))}))


def _goal(sought: Sought) -> str:
    if len(sought.values) > 1 or not (size := fraction(sought.values[0])):
        remedy = (
            "Reasons are marked only where the answer is one whole number or fraction. Choose `required`."
        )
        raise UnusableError("working", remedy)
    return f"{sought.name} = {size}{'°' * (sought.measure.kind in ('angle', 'arc'))}"
