"""Whether a false row follows rightly from earlier false rows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice

from services.proof_check.geometry.ledger import Ledger
from stepmark.maths.geometry.elimination import follows
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.levels import Level
from stepmark.maths.geometry.matching import Matcher
from stepmark.maths.geometry.reasons import Reason
from stepmark.maths.geometry.theorems import theorems, topics

_MOST_SETS = 1500
_MOST_EQUATIONS = 4


def carried_from(fact: Fact, reason: Reason, wrong: Mapping[Fact, int], ledger: Ledger) -> tuple[int, ...]:
    """The lines of the wrong rows that yield the fact in one step; empty if there are none."""
    if fact in wrong:
        return (wrong[fact],)
    keys = [
        key
        for key, theorem in theorems().items()
        if key in reason.cited or not reason.cited or theorem.level is Level.TRIVIAL
    ]
    matcher = Matcher(ledger.scene, (fact, *wrong))
    about = topics(fact, *wrong)
    equations = [known for known in ledger.written if known.kind == "="]
    for theorem in (theorems()[key] for key in keys if key not in ledger.prepared.forbidden):
        for form in (form for form in theorem.forms if topics(*form.conclusions) <= about):
            for step in matcher.steps(theorem, form):
                if all(p in wrong or p in ledger.written or p.kind == "same" for p in step.premises):
                    if step.fact == fact:
                        return tuple(
                            sorted({wrong[premise] for premise in step.premises if premise in wrong})
                        )
                    if step.fact.kind == "=" and theorem.key in reason.cited and step.fact not in wrong:
                        equations.append(step.fact)
    if fact.kind == "=":
        for mistaken, others in islice(_sets(fact, wrong, equations), _MOST_SETS):
            if follows(dict(fact.terms), [*mistaken, *others], ledger.scene.generic):
                return tuple(sorted({wrong[premise] for premise in mistaken}))
    return ()


def _sets(
    target: Fact, wrong: Mapping[Fact, int], equations: Sequence[Fact]
) -> Iterator[tuple[Sequence[Fact], Sequence[Fact]]]:
    """Small sets in which no measure stands alone, since it could not then be eliminated."""
    mistakes = [fact for fact in reversed(list(wrong)) if fact.kind == "="][:6]
    near = {measure for fact in (target, *mistakes) for measure in fact.measures}
    near |= {measure for fact in equations if near.intersection(fact.measures) for measure in fact.measures}
    pool = [fact for fact in dict.fromkeys(reversed(equations)) if near.issuperset(fact.measures)][:16]
    measures = {fact: fact.measures for fact in (target, *mistakes, *pool)}
    for size in range(1, _MOST_EQUATIONS + 1):
        for facts in combinations((*mistakes, *pool), size):
            used = [measure for fact in (target, *facts) for measure in measures[fact]]
            if facts[0] in wrong and all(used.count(measure) > 1 for measure in used):
                yield [fact for fact in facts if fact in wrong], [fact for fact in facts if fact not in wrong]
