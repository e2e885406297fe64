"""How an unfinished answer in parts is read."""

from collections.abc import Sequence
from dataclasses import replace

from stepmark.marking.checks import Line, Preview, ProofCheck, Reading
from stepmark.marking.parts.splitting import split
from stepmark.marking.parts.truth import Truth
from stepmark.problems.multipart import PartsProblem


def preview(proof_check: ProofCheck, problem: PartsProblem, lines: Sequence[Line]) -> Preview:
    """It has no task, since those of later parts hold the answers to earlier ones."""
    truth, found = Truth(proof_check, problem), split(lines, len(problem.items))
    read = {
        reading.line.number: reading
        for part in problem.parts
        if found.lines[part.label]
        for reading in proof_check.preview(truth.item(part), found.lines[part.label]).lines
    }
    return Preview((), tuple(replace(read.get(line.number, Reading(line)), line=line) for line in lines))
