"""What the answer as a whole comes to, and in hindsight which lines are to blame."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from services.proof_check.algebra.evidence import note as algebra_note
from services.proof_check.calculation import effort, loose_ends, origins, setups, trail
from services.proof_check.calculation.answers import Given, given_for, is_declared_answer, names, standing
from services.proof_check.calculation.closeness import decimal_of, same, spoken
from services.proof_check.calculation.ledger import Certainty, Ledger, Result, Slip, note
from services.proof_check.calculation.matching import is_true, match, repairs_for
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.notation import plain
from stepmark.wording import Message


@dataclass(slots=True)
class Outcome:
    given: list[Given]
    findings: list[Finding] = field(default_factory=list)
    accused: set[int] = field(default_factory=set)
    unplaced: set[int] = field(default_factory=set)
    """Lines that do not fit the right answer, yet cannot be shown wrong."""
    doubts: list[Message] = field(default_factory=list)

    @property
    def is_right(self) -> bool:
        return all(one.match for one in self.given)

    def add(self, kind: str, line: int | None, *said: Message) -> None:
        self.findings.append(Finding(kind, line, Basis.PROVED, said))

    def accuse(self, finding: Finding) -> None:
        self.findings.append(finding)
        self.accused |= {finding.line or 0}


def outcome(ledger: Ledger, *, is_complete: bool, is_empty: bool) -> Outcome:
    """Unless `is_complete`, a line that was not judged may hold the answer or explain it."""
    found = Outcome([given_for(ledger, target) for target in ledger.setting.targets])
    wrong = [one for one in found.given if not one.match]
    repairs = {id(one): one.result and repairs_for(ledger.setting, one.result, one.target) for one in wrong}
    blamed = {index for needed in repairs.values() for index in needed or ()}
    for one in wrong:
        slipped = {ledger.slips[index].finding.line or 0 for index in repairs[id(one)] or ()}
        ledger.rests_on.setdefault(one.line or 0, set()).update(slipped - {one.line or 0})
    unexplained = [one for one in wrong if not repairs[id(one)]]
    if unexplained:
        blamed |= _likeliest(ledger, unexplained)
    _charge_slips(ledger, found, blamed if is_complete else set())
    if unexplained and is_complete:
        _explain(ledger, found, unexplained, is_empty=is_empty)
    _spare_followers(ledger, found)
    if not wrong:
        found.unplaced |= loose_ends.unplaced(ledger, found.given) - found.accused
    _polish(ledger, found)
    if any(one.is_doubtful for one in found.given):
        found.doubts.append(note("which_answer"))
    found.findings = _once_each(found.findings)
    return found


def _likeliest(ledger: Ledger, unexplained: Sequence[Given]) -> set[int]:
    """A doubtful slip is blamed too if, without it, the work would have reached something true."""
    blamed = {index for index, slip in enumerate(ledger.slips) if slip.certainty is Certainty.LIKELY}
    for result in standing(ledger):
        if (
            not any(is_true(ledger.setting, result, truth) for truth in ledger.setting.truths)
            and result.value not in ledger.setting.numbers
        ):
            for truth in ledger.setting.truths:
                is_worth = truth.values and truth.values[0] not in ledger.setting.numbers
                blamed |= (is_worth and repairs_for(ledger.setting, result, truth)) or set()
    for one in unexplained:
        if one.statement and (culprit := setups.spoilt_formula(ledger, one)) is not None:
            blamed.add(culprit)
    return blamed


def _charge_slips(ledger: Ledger, found: Outcome, blamed: set[int]) -> None:
    feeding = {
        index
        for one in found.given
        if one.result
        for variant in one.result.variants
        for index in variant.repairs
    }
    for index, slip in enumerate(ledger.slips):
        if slip.certainty is Certainty.CERTAIN or index in blamed:
            is_abandoned = index not in feeding | blamed and (slip.is_undone or _is_put_right(ledger, slip))
            found.accuse(replace(slip.finding, facts={"abandoned": "yes"}) if is_abandoned else slip.finding)
        elif slip.certainty is Certainty.LIKELY:
            found.unplaced.add(slip.finding.line or 0)


def _is_put_right(ledger: Ledger, slip: Slip) -> bool:
    later = [result for result in ledger.results if result.line > (slip.finding.line or 0)]
    return any(
        same(result.value, value) or ((digits := decimal_of(result.written)) and digits.stands_for(value))
        for result in later
        for value in slip.should_be
    )


def _explain(ledger: Ledger, found: Outcome, wrong: Sequence[Given], *, is_empty: bool) -> None:
    """For answers that are wrong or missing, where no slip is known to be the whole cause."""
    if any(one.match for one in found.given) or effort.has_working(ledger, found.accused):
        for one in wrong:
            _explain_one(ledger, found, one)
        return
    stated = [one.result for one in wrong if one.result and _is_stated(ledger, one, one.result)]
    # After other numbers, such as a list, the fault may be in those.
    opening = min((line for line, chains in ledger.written.items() if any(chains)), default=0)
    found.accused |= {result.line for result in stated} & {opening}
    line = wrong[0].line and trail.source(ledger, wrong[0].line)
    said = [note("not_the_answer", value=result.shown) for result in stated[:1]]
    found.add("no_progress", line, *said, algebra_note("empty") if is_empty else note("no_progress"))


def _explain_one(ledger: Ledger, found: Outcome, given: Given) -> None:
    result, name = given.result, given.target.name
    charged = [finding for finding in found.findings if not finding.facts]
    is_open = _is_open(ledger, given)
    has_root = any(other.match and other.target.name == name != "" for other in found.given)
    is_wrong_root = result and names(ledger.setting, result, name) and charged
    if has_root and (is_open or not charged) and not is_wrong_root:
        found.add("lost_solution", max(other.line or 0 for other in found.given), note("root_missing"))
    elif is_open:
        if (pinned := setups.contradiction(ledger)) and not charged:
            found.accuse(pinned)
        said = note("value_missing", name=name) if len(name) > 2 else note("unfinished")
        found.add("unfinished", given.line, said)
    elif all(_is_allowed_for(ledger, finding, result) for finding in charged):
        if pinned := setups.contradiction(ledger, set(found.accused), before=given.line):
            found.accuse(pinned)
        else:
            _wrong_answer(ledger, found, given)


def _is_open(ledger: Ledger, given: Given) -> bool:
    """Whether the work stops on the way, as against ending at a wrong answer."""
    setting, result = ledger.setting, given.result
    if result is None:
        return given.line is None
    is_milestone = any(
        is_true(setting, result, truth) or repairs_for(setting, result, truth) for truth in setting.milestones
    )
    return not _is_stated(ledger, given, result) and (is_milestone or _goes_on(ledger, result))


def _is_allowed_for(ledger: Ledger, charge: Finding, result: Result | None) -> bool:
    """Whether the result has been worked out without this slip too, so that it cannot be the only fault."""
    repairs = (index for variant in (result.variants if result else ()) for index in variant.repairs)
    is_tracked = any(ledger.slips[index].finding.line == charge.line for index in repairs)
    return is_tracked and charge.kind == "wrong_step" and effort.is_traced(ledger, charge.line or 0)


def _goes_on(ledger: Ledger, result: Result) -> bool:
    """Whether the work stops in the middle of an equation, or has only copied the question."""
    last = ledger.statements[-1] if ledger.statements else None
    return bool(last and last.line > result.line and not last.node.letters <= ledger.settled) or (
        not result.is_worked and result.value in ledger.setting.numbers
    )


def _is_stated(ledger: Ledger, given: Given, result: Result) -> bool:
    """Whether the student says that this is the answer, which a step on the way does not."""
    return (
        is_declared_answer(result)
        or (names(ledger.setting, result, given.target.name) and result is standing(ledger)[-1])
        or (result.in_words and names(ledger.setting, result, given.target.name))
    )


def _wrong_answer(ledger: Ledger, found: Outcome, given: Given) -> None:
    if given.statement:
        said = note("leads_elsewhere", value=plain(given.statement.node))
        line = origins.formula_origin(ledger, given.statement)
        if (earliest := trail.source(ledger, line)) == line or earliest in found.accused:
            found.add("wrong_setup", line, said)
        else:
            found.findings.append(_gone_astray(earliest, said))
    elif result := given.result:
        line, is_own = origins.origin(ledger, result)
        said = note("leads_elsewhere", value=result.shown)
        if line == result.line or line in found.accused:
            found.add("wrong_setup", result.line, said)
        else:
            found.findings.append(_gone_astray(line, said))
        found.accused |= {line} if is_own and _is_stated(ledger, given, result) else set()


def _gone_astray(line: int, said: Message) -> Finding:
    return Finding("wrong_setup", line, Basis.HEURISTIC, (said, note("astray")))


def _spare_followers(ledger: Ledger, found: Outcome) -> None:
    """A line that is false only of the true values is not to blame if it goes on from an earlier one."""
    certain = {slip.finding.line for slip in ledger.slips if not slip.may_follow_on}
    for line in sorted(found.accused - certain):
        if not trail.goes_on_from_doubt(ledger, line):
            continue
        found.accused.remove(line)
        if (earliest := trail.source(ledger, line)) == line:
            continue
        found.unplaced -= {line, earliest}
        charges = [one for one in found.findings if one.line == line and one.kind != "no_progress"]
        found.findings = [one for one in found.findings if one not in charges]
        if charges and all(one.line != earliest for one in found.findings):
            found.findings.append(_gone_astray(earliest, note("wrong_by_line", line=line)))


def _polish(ledger: Ledger, found: Outcome) -> None:
    """The faults of answers that are right."""
    setting, results = ledger.setting, standing(ledger)
    for one in found.given:
        if not one.match or not one.result:
            continue
        result, unit = one.result, one.target.unit
        if (
            one.match.unit
            and unit
            and not (one.match.unit == "missing_unit" and unit.factors in ledger.units_named)
        ):
            found.add("unit", result.line, note(one.match.unit, unit=unit.text))
        if one.match.rounding and not one.match.form:
            wording = note if one.match.rounding == "too_rough" else algebra_note
            found.add(
                "rounding",
                result.line,
                wording(one.match.rounding, digits=setting.accuracy.digits if setting.accuracy else ""),
            )
        if one.match.form:
            found.add("form", result.line, algebra_note(one.match.form, part=plain(result.written)))
        is_chosen = any(other.line > result.rivals[-1].line for other in results)
        for rival in result.rivals:
            if (
                rival in results
                and not is_chosen
                and rival.line not in found.accused
                and not origins.is_restated(result, rival, signed=True)
                and not any(match(setting, rival, target) for target in setting.targets)
            ):
                found.add("extra_solution", rival.line, note("extra_solution", value=spoken(rival.value)))
    if found.is_right and setting.problem.working == "required" and not effort.has_working(ledger, set()):
        found.add("missing_working", None, algebra_note("missing_working"))


def _once_each(findings: Sequence[Finding]) -> list[Finding]:
    """A line has one slip, and an answer one finding of any other kind. Both come in the order of lines."""
    kept: dict[tuple[str, int | None], Finding] = {}
    for finding in sorted(findings, key=lambda one: (one.line is None, one.line)):
        kept.setdefault(
            (finding.kind, finding.line if finding.kind == "wrong_step" or finding.facts else 0), finding
        )
    return list(kept.values())
