"""Which numbers each line takes up, and at which it arrives."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from services.proof_check import backtracking
from services.proof_check.calculation.closeness import is_written_out
from services.proof_check.calculation.landmarks import Landmarks, landmarks_of
from services.proof_check.calculation.ledger import Ledger, Result
from services.proof_check.calculation.quantities import bare, is_percent
from stepmark.maths.tree import Node, is_equation

_EVENT = re.compile(r"P\([^Zz]*[=<>≤≥][^Zz]*\)")
"""Such as `P(X = 2)`, which is worked out from the problem's own distribution."""


def source(ledger: Ledger, line: int) -> int:
    """The line at which the work that leads to this one seems to leave the question. It may be this one."""
    return _source(ledger, line, is_lenient=True)


def goes_on_from_doubt(ledger: Ledger, line: int) -> bool:
    """Whether it takes up any value that is not known to be on a right route."""
    return _source(ledger, line, is_lenient=False) != line


def _source(ledger: Ledger, line: int, *, is_lenient: bool) -> int:
    landmarks = landmarks_of(ledger.setting.problem)
    steps = [_step(ledger, one, landmarks, is_lenient=is_lenient) for one in ledger.written if one <= line]
    return backtracking.source(steps, line, landmarks.values)


def _step(ledger: Ledger, line: int, landmarks: Landmarks, *, is_lenient: bool) -> backtracking.Step:
    ends, strays = [], []
    for values, witnesses in _ends(ledger, line):
        own = [float(value) for value in values if backtracking.is_tame(value)]
        is_expected = landmarks.include(witnesses) or (is_lenient and landmarks.are_near(witnesses))
        ends += own
        strays += [] if is_expected else own
    strays += (
        float(one.value) for one in ledger.results if one.line == line and _is_unconverted(ledger, one)
    )
    strays += (figure.value for figure in backtracking.figures(_other_laws(ledger, line)))
    uses = backtracking.figures(member for chain in ledger.written[line] for member in _taken_in(chain))
    return backtracking.Step(line, uses, tuple(ends), tuple(strays), frozenset(ledger.rests_on.get(line, ())))


def _other_laws(ledger: Ledger, line: int) -> Iterator[Node]:
    """The last parameter of a distribution that is not the one that the problem gives its letter."""
    given, own = ledger.setting.meanings.laws, ledger.meanings.laws
    for chain in filter(None, ledger.written[line]):
        name, law = chain[0].name, chain[-1]
        if law.name.startswith("~") and name in given and own[name] != given[name]:
            yield from law.args[-1:]


def _is_unconverted(ledger: Ledger, result: Result) -> bool:
    """`u = 90` for 90 km/h, where the answer is wanted in SI units."""
    setting = ledger.setting
    in_si = all(target.unit and target.unit.size == 1 for target in setting.targets)
    given = (one for one in setting.truths if one.name == result.letter and result.value in one.values)
    is_bare = not result.unit or result.unit.size == 1
    return in_si and is_bare and any(one.unit and one.unit.size != 1 and result.value for one in given)


def _taken_in(members: Sequence[Node]) -> Sequence[Node]:
    """Without a result that the line works out itself."""
    is_worked = len(members) > 1 and not members[-2].letters and not is_written_out(bare(members[-2]))
    return members[:-1] if is_worked else members


def _ends(ledger: Ledger, line: int) -> Iterator[tuple[list[Fraction], list[Fraction]]]:
    """Each with the values by which it is judged: a share by what one part is worth, and roots together."""
    shares = [one for one in ledger.shares if one.line == line and one.parts]
    for share in shares:
        worth = share.worth[0].value
        yield [worth], [worth / share.parts]
    for result in ledger.results if not shares else ():
        if result.line == line:
            versions = [variant.value for variant in result.variants if not variant.repairs]
            versions += (value / 100 for value in versions[:2] if is_percent(result.unit))
            is_checked = _EVENT.fullmatch(result.letter) and all(
                one.finding.line != line for one in ledger.slips
            )
            yield [result.value], [] if is_checked and ledger.meanings.laws else versions
    for statement in ledger.statements:
        node = statement.node
        if statement.line == line and is_equation(node) and len(node.letters) == 1 and not statement.is_value:
            roots = ledger.knowledge.roots(node)
            yield roots, roots
