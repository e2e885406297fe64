"""Finds the part of a line that changed wrongly."""

from stepmark.marking.checks import Span
from stepmark.maths.polynomials import are_identical, as_quotient
from stepmark.maths.tree import Node, flattened, shape, sub, walk


def changed_span(before: Node, after: Node) -> Span | None:
    spans = [part.span for part in _suspects(before, after) or [after] if part.span]
    return Span(min(span[0] for span in spans), max(span[1] for span in spans)) if spans else None


def _suspects(before: Node, after: Node) -> list[Node]:
    if before.op == after.op == "relation":
        for old in (before.args, before.args[::-1]):
            kept = [are_identical(a, b) for a, b in zip(old, after.args, strict=True)]
            if kept.count(True) == 1:
                return _suspects(old[kept.index(False)], after.args[kept.index(False)])
        old_sides = [shape(part) for part in walk(before)]
        changed = [side for side in after.args if shape(side) not in old_sides]
        return changed if len(changed) == 1 else [after]
    if after.op in ("add", "or", "and", "list"):
        return _new_members(before, after)
    if before.op == after.op and before.name == after.name and len(before.args) == len(after.args):
        differing = [pair for pair in zip(before.args, after.args, strict=True) if not are_identical(*pair)]
        if len(differing) == 1:
            return _suspects(*differing[0])
    return [after]


def _new_members(before: Node, after: Node) -> list[Node]:
    """The members that are new and, of a sum, share a power with the error."""
    old = {shape(part) for part in flattened(before, after.op)}
    new = [member for member in after.args if shape(member) not in old]
    error = as_quotient(sub(after, before)) if after.op == "add" else None
    if not error:
        return new
    alike = [term for term in new if (found := as_quotient(term)) and found.top.keys() & error.top.keys()]
    return alike or new
