"""Shares the verdict on a matrix that was typed over several lines out among its rows."""

from collections.abc import Sequence
from dataclasses import replace

from services.proof_check.linear_algebra.reading import Entry
from stepmark.marking.checks import Check, Finding, Verdict
from stepmark.maths.matrices.reading import is_matrix
from stepmark.maths.tree import walk


def by_rows(read: Sequence[Entry], check: Check) -> Check:
    """A row is valid if the matrix is, or if the one wrong entry is in another row."""
    lines, findings = {one.reading.line.number: one for one in check.lines}, list(check.findings)
    for entry in read:
        whole, numbers = lines[entry.number], _row_lines(entry)
        if not numbers or whole.verdict not in (Verdict.VALID, Verdict.INVALID):
            continue
        verdicts = dict.fromkeys((line.number for line in entry.lines), Verdict.VALID)
        if whole.verdict is Verdict.INVALID:
            fault = next((one for one in findings if one.line == entry.number), None)
            if not fault or not 0 < (row := _row_of(fault)) <= len(numbers):
                continue
            findings[findings.index(fault)] = replace(fault, line=numbers[row - 1])
            keys = {said.key for said in fault.explanation}
            if keys & {"linear_algebra.more_entries", "linear_algebra.foreign_row"}:
                verdicts = dict.fromkeys(verdicts, Verdict.TEXT)
            verdicts[numbers[row - 1]] = Verdict.INVALID
        for number, verdict in verdicts.items():
            basis = None if verdict is Verdict.TEXT else whole.basis
            lines[number] = replace(lines[number], verdict=verdict, basis=basis, rests_on=whole.rests_on)
    return replace(check, lines=tuple(lines.values()), findings=tuple(findings))


def _row_lines(entry: Entry) -> list[int]:
    """Empty unless each row has a line, perhaps between one that opens the matrix and one that closes it."""
    matrices = [part for claim in entry.options[0] for part in walk(claim.written) if is_matrix(part)]
    numbers = [line.number for line in entry.lines]
    if len(numbers) < 2 or not matrices:
        return []
    height = len(matrices[-1].args)
    return {height: numbers, height + 2: numbers[1:-1]}.get(len(numbers), [])


def _row_of(fault: Finding) -> int:
    """From 1, as its evidence names it; 0 if that names none."""
    named = (said.values.get("row") or said.values.get("index") for said in fault.explanation)
    return int(next(filter(None, named), 0))
