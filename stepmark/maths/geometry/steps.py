"""One step of a proof."""

from dataclasses import dataclass
from fractions import Fraction

from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.theorems import Form, Theorem


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A theorem's `form` applied to `points`; or, without a form, arithmetic on `premises`."""

    fact: Fact
    theorem: Theorem
    premises: tuple[Fact, ...] = ()
    form: Form | None = None
    points: tuple[str, ...] = ()
    """One for each of the form's letters."""
    applied: tuple["Step", ...] = ()
    """Steps that this one takes in passing. Their facts are among its premises, but need no row."""
    weights: tuple[Fraction, ...] = ()
    """For an inequality: how often each of its first premises, the inequalities, is taken."""

    @property
    def needs(self) -> tuple[Fact, ...]:
        """The facts that must be known beforehand."""
        if not self.applied:
            return self.premises
        passing = {step.fact for step in self.applied}
        own = (fact for fact in self.premises if fact not in passing)
        return tuple(dict.fromkeys((*own, *(fact for step in self.applied for fact in step.needs))))

    @property
    def only_when_cited(self) -> bool:
        return self.form is not None and self.form.only_when_cited
