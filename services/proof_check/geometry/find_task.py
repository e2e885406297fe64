"""A problem with something to `find`: perhaps some proofs, and then a calculation."""

from collections.abc import Sequence
from dataclasses import replace
from string import digits

from services.proof_check.geometry.calculating.guidance import as_proof, found_calculation, next_move
from services.proof_check.geometry.calculating.marking import Calculation
from services.proof_check.geometry.calculating.script import Script
from services.proof_check.geometry.calculating.survey import Sought, Survey
from services.proof_check.geometry.guidance import found_proof, next_step
from services.proof_check.geometry.pictures import diagram, reading_of, task_reading
from services.proof_check.geometry.proof import checked_proof
from services.proof_check.geometry.reading import read_answer
from services.proof_check.geometry.rows import without_labels
from services.proof_check.geometry.units import lengths_in
from services.proof_check.subject import Admit
from stepmark.marking.checks import Check, Line, Preview, Reading
from stepmark.marking.diagram import Shape
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.statements import MAX_LENGTH
from stepmark.maths.geometry.symbols import standard
from stepmark.maths.geometry.writing import latex, measure_text, objects_of
from stepmark.problems.carrying import Result
from stepmark.problems.faults import Fault, Validation
from stepmark.wording import Message, say


def check(survey: Survey, lines: Sequence[Line], admit: Admit) -> Check:
    prepared = survey.prepared
    if prepared.problem.working == "reasons":
        proved = checked_proof(as_proof(survey), lines, admit)
        reached = all(finding.line for finding in proved.findings)
        return replace(proved, results=_true_results(survey) if reached else ())
    proof, rest = _divided(survey, lines)
    calculated = Calculation(Script(survey, rest, proof, admit)).result()
    if not prepared.goals:
        return calculated
    proved = checked_proof(prepared, proof, admit)
    findings = [
        replace(finding, facts={**finding.facts, "item": str(item)})
        for finding in proved.findings
        for item in ([finding.facts["item"]] if "item" in finding.facts else range(len(prepared.goals)))
    ]
    return replace(
        calculated,
        lines=tuple(sorted(proved.lines + calculated.lines, key=lambda one: one.reading.line.number)),
        findings=(*findings, *calculated.findings),
        doubts=proved.doubts,
    )


def _divided(survey: Survey, lines: Sequence[Line]) -> tuple[Sequence[Line], Sequence[Line]]:
    """At the label of the first calculation; without labels, after the row that states the last goal."""
    prepared = survey.prepared
    if not prepared.goals:
        return (), lines
    items = [without_labels(line.text[:MAX_LENGTH])[2] for line in lines]
    if any(item is not None for item in items):
        current, proves = 0, []
        for item in items:
            current = current if item is None else item
            proves.append(current < len(prepared.goals))
        pairs = list(zip(lines, proves, strict=True))
        return [line for line, own in pairs if own], [line for line, own in pairs if not own]
    rows, scene = read_answer(prepared, lines)
    goal = scene.layout.canonical(prepared.goals[-1][-1].fact)
    stating = (
        i + 1 for i, row in enumerate(rows) for c in row.claims if scene.layout.canonical(c.fact) == goal
    )
    end = next(stating, max((i + 1 for i, row in enumerate(rows) if row.reason.cited), default=0))
    return lines[:end], lines[end:]


def preview(survey: Survey, lines: Sequence[Line], completions: tuple[str, ...]) -> Preview:
    prepared, problem = survey.prepared, survey.prepared.problem
    proof, rest = (lines, ()) if problem.working == "reasons" else _divided(survey, lines)
    rows, _ = read_answer(prepared, proof)
    script = Script(survey, rest, proof)
    layout = script.scene.layout
    stated = zip((*problem.given, *problem.goals), (*prepared.givens, *prepared.goals), strict=True)
    task = [
        _with_units(task_reading(text, claims, layout, problem.language), survey) for text, claims in stated
    ]
    task += [_asking(sought, survey) for sought in survey.sought]
    readings = [*(reading_of(row, layout, problem.language) for row in rows), *script.readings]
    return Preview(
        tuple(task),
        tuple(sorted(readings, key=lambda reading: reading.line.number)),
        diagram(layout, layout.figure),
        () if problem.is_calculation else completions,
    )


def _asking(sought: Sought, survey: Survey) -> Reading:
    """The drawing shows no labels of angles, and the question may not say how to round."""
    layout, language = survey.scene.layout, survey.prepared.problem.language
    name = standard(sought.name)
    if name.removeprefix("∠") in layout.angle_labels:
        name += " = ∠" + "".join(layout.angle_labels[name.removeprefix("∠")])
    typeset = (
        latex(name)
        if sought.measure.kind not in ("area", "perimeter")
        else latex(measure_text(sought.measure, layout, language))
    )
    if sought.accuracy:
        entry = f"to_{sought.accuracy.lstrip(digits)}"
        words = say(Message(f"geometry.{entry}", {"digits": sought.accuracy[:-2]}), language=language)
        typeset += rf"\quad\text{{({words})}}"
    shapes = tuple(Shape(*one) for one in objects_of(Fact("=", terms=(((sought.measure,), 1),))))
    return Reading(Line(0, sought.name), typeset, mentions=shapes)


def _with_units(given: Reading, survey: Survey) -> Reading:
    """A proof's reader leaves them out."""
    if not lengths_in([given.line.text]):
        return given
    return replace(given, latex=Script(survey, [Line(1, given.line.text)]).readings[0].latex)


def validate(survey: Survey) -> Validation:
    prepared = survey.prepared
    if prepared.problem.working == "reasons":
        solution = found_proof(as_proof(survey))
        remedy = "No proof of the value was found, so reasons cannot be marked. Choose `required`."
        faults = () if solution or prepared.problem.solution else (Fault("working", remedy),)
        return Validation(faults, solution, _true_results(survey))
    parts = (found_proof(prepared) if prepared.goals else "", found_calculation(survey))
    return Validation((), "\n".join(filter(None, parts)), _true_results(survey))


def _true_results(survey: Survey) -> tuple[Result, ...]:
    return tuple(Result("", one.with_unit(f"{size:.12g}")) for one in survey.sought for size in one.values)


def hint(survey: Survey, lines: Sequence[Line]) -> tuple[Message, ...]:
    if survey.prepared.problem.working == "reasons":
        return next_step(as_proof(survey), lines)
    proof, rest = _divided(survey, lines)
    if survey.prepared.goals and not rest:
        step = next_step(survey.prepared, proof)
        if not step or step[0].key != "geometry.hint_done":
            return step
    return (next_move(Calculation(Script(survey, rest, proof))),)
