"""What a proof has established so far."""

import gc
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from threading import Lock

from services.proof_check.geometry.preparation import Prepared
from services.proof_check.geometry.reading import Row
from stepmark.maths.geometry.constructions import all_joined
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.library import Library
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.search import Budget
from stepmark.maths.geometry.statements import Claim
from stepmark.maths.geometry.theorems import NOTIONS, theorems, topics
from stepmark.maths.geometry.writing import fact_text

ANSWER_BUDGET = 3_000_000
_MOST_POINTS_TO_JOIN = 9
_MOST_LIBRARIES = 48
_libraries: OrderedDict[object, Library] = OrderedDict()
_lock = Lock()


def _library(prepared: Prepared, scene: Scene, about: frozenset[str]) -> Library:
    figure, layout = scene.generic, scene.layout
    key = prepared, about, layout.lines, layout.circles, *figure.points.items(), *figure.unknowns.items()
    with _lock:
        library = _libraries.pop(key, None) or _built(scene, about, prepared.forbidden)
        _libraries[key] = library
        if len(_libraries) > _MOST_LIBRARIES:
            _libraries.popitem(last=False)
    return library


def _built(scene: Scene, about: frozenset[str], forbidden: frozenset[str]) -> Library:
    """Nearly all the objects that this makes last, so the garbage collector would search them in vain."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return Library(scene, about, forbidden)
    finally:
        if was_collecting:
            gc.enable()


class Ledger:
    def __init__(self, prepared: Prepared, scene: Scene, rows: Sequence[Row]) -> None:
        self.prepared, self.problem, self.scene = prepared, prepared.problem, scene
        self.givens = self.canonical(prepared.given_claims)
        self.goals = [self.canonical(claims) for claims in prepared.goals]
        claims = [
            *self.givens,
            *(c for goal in self.goals for c in goal),
            *(c for row in rows for c in row.claims),
        ]
        cited = (form for row in rows for key in row.reason.cited for form in theorems()[key].forms)
        notions = topics(*(fact for form in cited for fact in form.premises)) & NOTIONS
        self._about = topics(*(claim.fact for claim in claims)) | notions
        self.library = _library(prepared, scene, self._about)
        self.budget = Budget(ANSWER_BUDGET)
        self.supplied = frozenset(self.library.applications.supplied)
        self.written: dict[Fact, int] = dict.fromkeys(
            (*self.library.applications.supplied, *(c.fact for c in self.givens)), 0
        )
        """Each known fact, with the line that states or needs it; 0 is the problem."""
        self.in_rows: set[Fact] = set()
        """Written by the student, or paid for."""
        self.wordings: dict[Fact, set[str]] = {}
        for claim in self.givens:
            self.wordings.setdefault(claim.fact, set()).add(claim.wording)
        self.given_facts = frozenset(self.wordings)
        self.bare_sum_line = 0
        """Of the last row, if it was numbers alone. 5² + 12² = 13² stands for what the numbers measure."""
        self.constructed: set[Fact] = set()
        self.open_row: Sequence[Fact] = ()
        """What has been accepted so far of the row that is being checked."""
        self.uses: dict[Fact, set[Fact]] = {}
        """Every fact that each one can be said to rest on."""

    def canonical(self, claims: Iterable[Claim]) -> list[Claim]:
        return [replace(claim, fact=self.scene.layout.canonical(claim.fact)) for claim in claims]

    @cached_property
    def joined_library(self) -> Library | None:
        """With every segment drawn, for what cannot be shown with the student's own."""
        if len(self.scene.generic.points) > _MOST_POINTS_TO_JOIN:
            return None
        return _library(self.prepared, all_joined(self.scene), self._about | NOTIONS)

    def state(self, claim: Claim, line: int) -> None:
        if claim.fact not in self.in_rows or not self.written.get(claim.fact):
            self.written[claim.fact] = line
        self.in_rows.add(claim.fact)
        self.wordings.setdefault(claim.fact, set()).add(claim.wording)

    def text(self, fact: Fact) -> str:
        return fact_text(fact, self.scene.layout, self.problem.language)

    def unused_rows(self) -> set[Fact]:
        """The student's own statements that no finished row rests on yet."""
        used = (facts for user, facts in self.uses.items() if user not in self.open_row)
        return self.in_rows.difference(self.given_facts, *used)

    def needed_for(self, facts: Iterable[Fact]) -> set[Fact]:
        needed, waiting = set(facts), list(facts)
        while waiting:
            new = self.uses.get(waiting.pop(), set()) - needed
            needed |= new
            waiting += new
        return needed
