"""Puts each fault into words, with its evidence."""

from collections.abc import Sequence

from services.proof_check.geometry.citation import Justification, is_supported
from services.proof_check.geometry.ledger import Ledger
from services.proof_check.geometry.options import Gap
from services.proof_check.geometry.pictures import diagram
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.reasons import Reason
from stepmark.maths.geometry.relations import unfolded
from stepmark.maths.geometry.theorems import Theorem
from stepmark.maths.geometry.writing import measure_text
from stepmark.wording import Message


def message(entry: str, **values: str) -> Message:
    return Message(f"geometry.{entry}", values)


def plain(kind: str, line: int | None, entry: str, **values: str) -> Finding:
    return Finding(kind, line, Basis.PROVED, (message(entry, **values),))


def wrong_statement(ledger: Ledger, line: int, statement: str, fact: Fact, figure: Figure) -> Finding:
    layout, language = ledger.scene.layout, ledger.problem.language
    worst = max(unfolded(fact), key=figure.failure)
    values = [
        f"{measure_text(measure, layout, language)} = {figure.value(measure):.4g}"
        + "°" * (measure.kind in ("angle", "arc"))
        for measure in worst.measures
    ]
    explanation = [message("wrong_statement", statement=statement)]
    explanation += [message("counterexample", values=", ".join(values))] if values else []
    return Finding(
        "wrong_statement", line, Basis.SAMPLED, tuple(explanation), diagram=diagram(layout, figure)
    )


def gap_finding(ledger: Ledger, gap: Gap, line: int | None, needed_by: Theorem, entry: str = "") -> Finding:
    language, statement = ledger.problem.language, ledger.text(gap.fact)
    words = message(
        entry or gap.kind,
        statement=statement,
        theorem=gap.theorem.title(language),
        test=needed_by.title(language),
    )
    kind = "missing_statement" if gap.kind == "missing_substitution" else gap.kind
    facts = {"statement": statement, "level": gap.theorem.level.value}
    return Finding(kind, line, Basis.PROVED, (words,), cause=gap.theorem.key, facts=facts)


def reason_finding(
    ledger: Ledger, line: int, found: Justification, reason: Reason, goals: Sequence[Fact]
) -> Finding:
    theorem = found.option.step.theorem
    is_forbidden = found.fault == "wrong_reason" and bool(reason.cited & ledger.prepared.forbidden)
    words = message(
        "forbidden_reason" if is_forbidden else found.fault,
        reason=reason.text,
        theorem=theorem.title(ledger.problem.language),
        goal=", ".join(map(ledger.text, goals)),
    )
    facts = {
        "level": theorem.level.value,
        "support": "written" if is_supported(found.option) else "unwritten",
    }
    return Finding(found.fault, line, Basis.PROVED, (words,), cause=theorem.key, facts=facts)
