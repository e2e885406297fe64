"""Takes an answer clause by clause, and enters what each one says in the ledger."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from services.proof_check.calculation import analysis, rivals, words
from services.proof_check.calculation.amounts import Amount, amounts
from services.proof_check.calculation.chains import Chain, enter
from services.proof_check.calculation.clauses import Clause
from services.proof_check.calculation.closeness import is_written_out
from services.proof_check.calculation.ledger import Ledger, Statement
from services.proof_check.calculation.quantities import bare
from stepmark.maths.tree import ZERO, Node

_EQUAL = "=≈"


@dataclass(slots=True)
class Working:
    ledger: Ledger
    last: Clause = field(default_factory=Clause)
    """The chain that a line beginning with `=` goes on from."""
    last_amount: Amount | None = None
    is_check: bool = False

    def take(self, line: int, clauses: Sequence[Clause]) -> None:
        ledger = self.ledger
        ledger.line, start = line, len(ledger.results)
        ledger.written[line] = [clause.members for clause in clauses]
        self.is_check = _is_check(clauses, goes_on=self.is_check)
        subject: Node | None = None
        for clause in () if _is_list(clauses, len(ledger.setting.targets)) else clauses:
            first = len(ledger.results)
            self._clause(_with_subject(clause, subject))
            is_reason = clause.joiner in words.REASONS and first > start
            for result in ledger.results[first:]:
                result.is_aside = self.is_check or clause.is_remark or is_reason or _is_sign_test(clause)
            rivals.group(ledger, clause, first)
            rivals.reject(ledger, clause)
            if clause.signs and not clause.continues and clause.members[0].op == "symbol":
                subject = clause.members[0]
        ledger.settled |= {
            result.letter
            for result in ledger.results[start:]
            if is_written_out(result.written) or "call" in result.written.ops
        }

    def lose_thread(self) -> None:
        """The next line may follow from one that was not understood, so it is not held to those before."""
        self.last, self.last_amount = Clause(), None
        self.ledger.settled |= {
            name for fact in self.ledger.knowledge.facts for name in fact.equation.letters
        }

    def _clause(self, clause: Clause) -> None:
        ledger, carried = self.ledger, self.last_amount if clause.continues else None
        clause = self._completed(clause) if clause.continues else clause
        if not clause.members or self._declares(clause):
            return
        clause = replace(clause, members=tuple(rivals.as_root(ledger, member) for member in clause.members))
        self.last, self.last_amount = clause, None
        members, signs, last = clause.members, clause.signs, clause.members[-1]
        if last.name.startswith("~"):
            analysis.take_law(ledger, members[0].name, last)
        elif len(signs) == 2 and set(signs).isdisjoint(_EQUAL) and not (members[0].letters or last.letters):
            self._parts(clause, members[::2])
            ledger.statements.append(Statement(ledger.line, Node("chain", tuple(map(bare, members)), signs)))
        elif members[0].op == "tuple" and is_written_out(bare(last)):
            # A function that is not known, such as B(12; 0.15; 2), only names its value.
            self._parts(clause, [last])
        elif any(member.op == "tuple" or member.name == "ratio" for member in members):
            self._parts(
                clause, last.args if last.op == "tuple" or last.name == "ratio" else (), last.op == "tuple"
            )
        else:
            self._chain(clause, carried)

    def _chain(self, clause: Clause, carried: Amount | None) -> None:
        is_step = not (self.is_check or clause.is_aside)
        runs = _runs(clause)
        for run in runs:
            if len(runs) == 1 or run.signs:
                self.last_amount = Chain(self.ledger, run, carried, is_step).judge()
        for left, sign, right in zip(clause.members, clause.signs, clause.members[1:], strict=False):
            if sign not in _EQUAL:
                analysis.compare(self.ledger, left, sign, right, is_step=is_step)
        if clause.members[-1].name == ":":
            self._parts(clause, clause.members[-1].args)

    def _completed(self, clause: Clause) -> Clause:
        """With the name and the last member of the chain that it goes on from."""
        before = self.last.members
        if not before:
            return replace(clause, signs=clause.signs[1:])
        head = before[:1] if len(before) > 1 and before[0].letters else ()
        members, said = (*head, before[-1], *clause.members), (*self.last.words, *clause.words)
        return replace(clause, members=members, signs="=" * len(head) + clause.signs, words=said)

    def _declares(self, clause: Clause) -> bool:
        """`Let w be the width`, `x = number of pens`, `width = w`."""
        letters = [member.name for member in clause.members if len(member.name) == 1]
        if len(letters) != 1 or not clause.words or any(member.op != "symbol" for member in clause.members):
            return False
        self.ledger.declared[letters[0]] = words.stems(clause.words)
        return True

    def _parts(self, clause: Clause, parts: Sequence[Node], is_point: bool = False) -> None:
        """Each number of a point, a ratio or an interval is a result."""
        for index, part in enumerate(parts):
            for amount in amounts(self.ledger, part) if not part.letters else ():
                name = "xyz"[index : index + 1] if is_point else ""
                enter(self.ledger, replace(clause, words=(), in_words=True), amount, name)


def _is_check(clauses: Sequence[Clause], *, goes_on: bool) -> bool:
    """A check lasts until the next sentence or conclusion."""
    if clauses and not words.CHECKS.isdisjoint(clauses[0].words[:2]):
        return True
    return goes_on and not any(
        clause.in_words or clause.joiner in words.LINKS or words.ANSWERS & set(clause.words)
        for clause in clauses
    )


def _is_sign_test(clause: Clause) -> bool:
    """`f''(2) = 6 > 0`."""
    return clause.signs[-1:] in ("<", ">") and clause.members[-1] == ZERO


def _is_list(clauses: Sequence[Clause], wanted: int) -> bool:
    """Data put in order, or the terms of a sequence."""
    is_row = all(not (clause.signs or clause.words) and clause.joiner in (",", ";") for clause in clauses[1:])
    return is_row and sum(bool(clause.members) for clause in clauses) > max(2, wanted)


def _with_subject(clause: Clause, subject: Node | None) -> Clause:
    """`x = 2 or 3`."""
    is_bare = len(clause.members) == 1 and not clause.signs and not clause.members[0].letters
    is_listed = clause.joiner in ("and", "und", ",", ";") and not clause.in_words
    if subject and is_bare and (is_listed or clause.joiner in words.ALTERNATIVES):
        return replace(clause, members=(subject, *clause.members), signs="=")
    return clause


def _runs(clause: Clause) -> list[Clause]:
    """The stretches of equal members. `2x = 8 = x = 4` is two."""
    members, cuts = clause.members, [0]
    for index, sign in enumerate(clause.signs, start=1):
        is_named = members[index].op == "symbol" and index < len(clause.signs)
        if sign not in _EQUAL or (is_named and not members[index - 1].letters):
            cuts.append(index)
    spans = zip(cuts, (*cuts[1:], len(members)), strict=True)
    return [replace(clause, members=members[a:b], signs=clause.signs[a : b - 1]) for a, b in spans]
