"""Finds the part of a line that changed wrongly."""

from stepmark.marking.checks import Span
from stepmark.maths.linear import are_alike, multiplied_out
from stepmark.maths.polynomials import Monomial, Polynomial, as_quotient, plus
from stepmark.maths.tree import Node, flattened, shape, sub, walk


def changed_span(before: Node, after: Node) -> Span | None:
    spans = [part.span for part in _suspects(before, after) or [after] if part.span]
    return Span(min(span[0] for span in spans), max(span[1] for span in spans)) if spans else None


def _suspects(before: Node, after: Node) -> list[Node]:
    if before.op == after.op == "relation":
        for old in (before.args, before.args[::-1]):
            kept = [are_alike(a, b) for a, b in zip(old, after.args, strict=True)]
            if kept.count(True) == 1:
                return _suspects(old[kept.index(False)], after.args[kept.index(False)])
        old_sides = [shape(part) for part in walk(before)]
        changed = [side for side in after.args if shape(side) not in old_sides]
        return changed if len(changed) == 1 else _terms_out_of_proportion(before, after) or [after]
    if after.op in ("add", "or", "and", "list"):
        return _new_members(before, after)
    if before.op == after.op and before.name == after.name and len(before.args) == len(after.args):
        differing = [pair for pair in zip(before.args, after.args, strict=True) if not are_alike(*pair)]
        if len(differing) == 1:
            return _suspects(*differing[0])
    return [after]


def _terms_out_of_proportion(before: Node, after: Node) -> list[Node]:
    """Both sides changed, so the wrong terms are those that moving and scaling the old ones cannot give."""
    old, new = multiplied_out(before), multiplied_out(after)
    if not old or not new or any(old.bottom) or any(new.bottom):
        return []

    def unexplained(kept: Monomial) -> tuple[int, bool, int, Polynomial]:
        a, b = old.top[kept], new.top[kept]
        error = plus({monomial: a * c for monomial, c in new.top.items()}, old.top, -b)
        scaled = abs(a * new.bottom[()]) != abs(b * old.bottom[()])
        return len(error), scaled, -sum(n for _, n in kept), error

    # The likeliest factor leaves fewest terms wrong; then it is 1 or -1; then it suits the highest power.
    options = sorted(
        (unexplained(kept) for kept in old.top if kept in new.top), key=lambda option: option[:3]
    )
    wrong = options[0][3].keys() if options else set()
    terms = (term for side in after.args for term in flattened(side, "add"))
    return [term for term in terms if (found := multiplied_out(term)) and found.top.keys() & wrong]


def _new_members(before: Node, after: Node) -> list[Node]:
    """The members that are new and, of a sum, share a power with the error."""
    old = {shape(part) for part in flattened(before, after.op)}
    new = [member for member in after.args if shape(member) not in old]
    error = as_quotient(sub(after, before)) if after.op == "add" else None
    if not error:
        return new
    alike = [term for term in new if (found := as_quotient(term)) and found.top.keys() & error.top.keys()]
    return alike or new
