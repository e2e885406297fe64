"""What is re-checked when a model has both read the pages and marked them."""

from collections.abc import Sequence

from services.rubric_scoring.proof.accounting import Account, Sample
from services.rubric_scoring.proof.equivalence import are_equivalent
from services.rubric_scoring.proof.excerpts import Shown, bare
from services.rubric_scoring.proof.replies import ItemCredit, PageAssessment
from stepmark.marking.checks import Check, Line
from stepmark.marking.rubrics import RubricItem
from stepmark.problems.proof import ProofProblem
from stepmark.runtime.models.latex import with_backslashes


def transcript_of(reply: PageAssessment) -> list[Line]:
    return [Line(number, with_backslashes(text)) for number, text in enumerate(reply.transcript, start=1)]


def account_for_pages(
    reply: PageAssessment, items: Sequence[RubricItem], problem: ProofProblem, check: Check
) -> Sample:
    shown = Shown(transcript_of(reply))
    account = Account(reply, shown, check, transcript=True)
    if any("[illegible]" in line.text for line in shown.lines):
        account.doubt("illegible")
    set_down = [*problem.worked_solutions, *(f"{item.name} {item.text}" for item in items)]
    teachers_words = bare(" ".join(set_down + [one for item in problem.criteria for one in item.reaches]))
    corrections = {}
    for one in reply.comparisons:
        written, expected = with_backslashes(one.written), with_backslashes(one.expected)
        same = are_equivalent(written, expected)
        if same is None or same == one.equivalent or not 0 < one.item <= len(items):
            continue
        entry = "are_equivalent" if same else "not_equivalent"
        account.doubt(entry, item=items[one.item - 1].name, written=written, expected=expected)
        holding = next((line for line in shown.lines if bare(written) in bare(line.text)), None)
        # Algebra overrules the model only on formulas that the student and the teacher really wrote.
        if holding and bare(expected) in teachers_words:
            credit = ItemCredit(
                line=holding.number, quote=holding.text, comment="", percent=100 if same else 0
            )
            corrections[f"item_{one.item}"] = credit
    return account.by_items(reply.model_copy(update=corrections), items)
