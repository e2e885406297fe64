"""Works out the true values from a problem's keys, with their units."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from services.proof_check.calculation.closeness import decimal_of, same, spoken
from services.proof_check.calculation.consistency import refuse_false
from services.proof_check.calculation.data import STATISTICS
from services.proof_check.calculation.knowledge import AS_WRITTEN, Knowledge, World
from services.proof_check.calculation.meanings import derived, is_function
from services.proof_check.calculation.quantities import (
    bare,
    in_si,
    in_unit,
    is_percent,
    is_ratio_unit,
    measured,
    numeric,
    unit_of,
    units_in,
    with_angles,
    without_units,
)
from services.proof_check.calculation.setting import Setting, Target, Truth
from services.proof_check.calculation.solving import solved_for, solved_with_units, unit_for
from services.proof_check.unusable import UnusableError
from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError
from stepmark.maths.notation import plain
from stepmark.maths.notation.vocabulary import CIRCULAR
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import Node, relation, rewrite, substitute, symbol, walk
from stepmark.maths.units import Unit

_MAX_DEPTH = 30
_MAX_SIZE = 5000


class Valuation:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.definitions: dict[str, Node] = {}
        self.relations: list[Node] = []
        self.stated: dict[str, Truth] = {}
        self.roots: list[tuple[str, str, Node]] = []
        self.knowledge = Knowledge()

    def state(self, left: Node, sign: str, right: Node) -> None:
        is_new = (
            left.op == "symbol" and left.name not in self.definitions.keys() | self._spelt_out(right).letters
        )
        if sign == "=" and is_new:
            self.definitions[left.name] = right
        else:
            self.relations.append(relation(left, sign, right))

    def settle_regions(
        self, events: str, whole: Node, given: Sequence[Node], regions: Mapping[str, Node]
    ) -> None:
        equations = (whole, *(substitute(without_units(one), regions) for one in given))
        solutions = self.knowledge.solved(equations)
        world = World((), solutions, AS_WRITTEN) if solutions else None
        if not world or any(value < 0 for name in whole.letters for value in world.values(symbol(name))):
            raise UnusableError("given", "These probabilities cannot all be true. Correct one of them.")
        self.setting.meanings.events, self.setting.meanings.regions = events, world

    def target(
        self, key: str, named: Node | None, written: Node, unit: Unit | None = None, *, is_root: bool = False
    ) -> Target:
        """Also records the value under its name."""
        readings = self.setting.meanings.readings(written)
        values, unit = self._worked_out(key, readings, unit)
        own = written.args[0] if unit_of(written) else written
        name = _name_of(named or own) if named or own.op == "symbol" or own.name in ("P", *STATISTICS) else ""
        if not values:
            return self._formula(key, named, name, readings[0])
        target = Target(name or self._known_as(values[0], unit), values, unit, decimal_of(bare(written)))
        if named:
            self._record(key, named, readings[0], target, is_root=is_root)
        self.stated.setdefault(
            name if not is_root else f"{name}{len(self.stated)}", Truth(name, values, unit)
        )
        return target

    def _known_as(self, value: Fraction, unit: Unit | None) -> str:
        names = [
            t.name
            for t in self.stated.values()
            if same(t.values[0], value) and (t.unit and t.unit.factors) == (unit and unit.factors)
        ]
        return names[0] if len(names) == 1 else ""

    def _formula(self, key: str, named: Node | None, name: str, value: Node) -> Target:
        body = bare(self._spelt_out(value) if not named else value)
        if not body.letters:
            raise UnusableError(key, "This has no value: look for a division by zero.")
        if body.op == "symbol" or any(len(letter) > 3 for letter in body.letters):
            missing = max(body.letters, key=len)
            raise UnusableError(
                key,
                f"The other keys do not settle `{missing}`. Give its value in `unknowns`, or add to `given`.",
            )
        if named and (derived(named.name) or is_function(named)):
            true = self.setting.meanings.readings(named)[0]
            if not true.name.startswith(named.name) and not are_equal(true, body, Domain()):
                raise UnusableError(key, f"The givens make this {plain(true)}. Correct one of them.")
        is_equation = named and named.op == "symbol" and not derived(name)
        return Target(name, formula=relation(named, "=", body) if named and is_equation else body)

    def _record(self, key: str, named: Node, value: Node, target: Target, *, is_root: bool) -> None:
        meant = self.setting.meanings.readings(named)
        if is_root:
            self.roots.append((key, named.name, value))
            return
        known, _ = self._worked_out(key, meant, target.unit, every=True)
        known = known or next((one.values for one in self.setting.truths if one.name == target.name), ())
        if known and not any(
            same(one, target.values[0])
            or (target.digits and target.digits.stands_for(one) and target.digits.rounds(one))
            or self._rounded(one) == target.values[0]
            for one in known
        ):
            raise UnusableError(
                key,
                f"The other keys make `{target.name}` {spoken(known[0])}, not {spoken(target.values[0])}. "
                "Correct one of them.",
            )
        if meant[0].op == "symbol" and not (known and meant[0].name in self.definitions):
            self.state(meant[0], "=", value)

    def _rounded(self, value: Fraction) -> Fraction:
        accuracy = self.setting.accuracy
        return accuracy.rounded(value) if accuracy else value

    def _spelt_out(self, node: Node) -> Node:
        for _ in range(_MAX_DEPTH):
            if node.letters.isdisjoint(self.definitions):
                return rewrite(node, lambda part: with_angles(part) if part.name in CIRCULAR else part)
            node = substitute(node, self.definitions)
            if len(walk(node)) > _MAX_SIZE:
                break
        raise UndecidedError

    def _worked_out(
        self, key: str, readings: Sequence[Node], unit: Unit | None, *, every: bool = False
    ) -> tuple[tuple[Fraction, ...], Unit | None]:
        values: list[Fraction] = []
        for reading in readings:
            own = unit_of(reading)
            node = self._spelt_out(reading.args[0] if own else reading)
            if node.letters:
                found, unit = self._solved_in_unit(key, node, unit or own)
                if len(found) > 1 and not every:
                    options = " or ".join(map(spoken, found[:3]))
                    raise UnusableError(
                        key,
                        f"This could be {options}. Write the value, or add a condition such as `x > 0`.",
                    )
                values += found
                continue
            value, unit = self._in_unit(
                key, in_unit(node, own.text) if own and not units_in(node) else node, unit or own
            )
            values += [] if value is None else [value]
        return tuple(dict.fromkeys(values)), unit

    def _in_unit(self, key: str, node: Node, unit: Unit | None) -> tuple[Fraction | None, Unit | None]:
        units = [one for one in units_in(node) if not is_ratio_unit(one)]
        own = unit_of(node)
        measure = measured(node) if units else None
        if measure is None or (own and not unit):
            value = numeric(bare(node))
            if value and is_percent(unit) and not own and units_in(node) and abs(value) <= 1:
                value *= 100
            return value, unit or own or next(iter(units), None)
        unit = unit or (unit_for(self.setting, key, measure.dimension, units) if measure.dimension else None)
        if unit and is_ratio_unit(unit) and not measure.dimension:
            return measure.value, unit
        if unit and unit.dimension != measure.dimension:
            if not own and not any(unit.dimension == one.dimension for one in units):
                raise UnusableError(key, f"This cannot be measured in {unit.text}. Check the units.")
            if own:
                raise UnusableError(
                    key, f"One key has {own.text} where another has {unit.text}. Correct one of them."
                )
            return numeric(bare(node)), unit
        return measure.value / (unit.size if unit else 1), unit

    def _system(self) -> list[Node]:
        return [self._spelt_out(one) for one in self.relations]

    def _solved_in_unit(self, key: str, node: Node, unit: Unit | None) -> tuple[list[Fraction], Unit | None]:
        system = self._system()
        units = [one for part in (node, *system) for one in units_in(part) if not is_ratio_unit(one)]
        values, dimension = solved_with_units(self.knowledge, system, node) if units else ([], None)
        if dimension is None:
            return solved_for(self.knowledge, [without_units(one) for one in system], bare(node)), unit
        unit = unit or (unit_for(self.setting, key, dimension, units) if dimension else None)
        if unit and unit.dimension != dimension:
            raise UnusableError(key, f"This cannot be measured in {unit.text}. Check the units.")
        return [value / unit.size if unit and dimension else value for value in values], unit

    def truths(self) -> Iterator[Truth]:
        yield from self.stated.values()
        for name in sorted(self.definitions.keys() - self.stated.keys()):
            try:
                values, unit = self._worked_out("given", [symbol(name)], None, every=True)
            except UnusableError:
                continue
            if values:
                yield Truth(name, values, unit)

    def refuse_contradiction(self) -> None:
        for written in self.relations:
            refuse_false(self.setting, "answer", written, self._spelt_out(written))
            for key, name, value in self.roots:
                refuse_false(self.setting, key, written, substitute(self._spelt_out(written), {name: value}))
        equations = [one for one in self._system() if one.name == "=" and one.letters]
        if not any(
            self.knowledge.solved(tuple(map(reading, equations))) for reading in (without_units, in_si)
        ):
            raise UnusableError("given", "No values meet all of the keys. Correct one of them.")


def _name_of(node: Node) -> str:
    if node.name in STATISTICS:
        return node.name.rpartition("_")[2]
    return node.name if node.op == "symbol" else plain(without_units(node))
