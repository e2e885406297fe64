"""Finds where two formulas are said to be equal with no sign between them."""

import re
from dataclasses import replace

from services.proof_check.proof import cues
from services.proof_check.proof.formulas import Formula, Member, is_literal
from services.proof_check.proof.pieces import Kind, Piece
from stepmark.maths.tree import ZERO, has, size

_NAME = re.compile(r"[\w' ]*$")
_FILLER = r"(?:[,.:¶‖⇒]|so|thus|hence|therefore|then|i\.e\.|also|somit|daher|d \. h)"
_COMPARES = re.compile(
    r"(?:\w+ )?(?:more|less|fewer|short|away|above|below|digits?|mehr|weniger|\w+er than)\b"
)
_A_PART = re.compile(
    r"numerator|denominator|inside|under|(?:first|second)(?! ,)|each|part|side|\bterm\b"
    r"|zähler|nenner|klammer|teil|seite"
)
_SMALLEST_CARRIED = 5
_EQUALS = re.compile(
    r"(?:[,.¶] )*(?:(?:which|this|that|was|das|dies) )?(?:can be )?(?:further )?"
    r"(?:(?:simplifies|simplified|reduces|expands|evaluates|is equal|is equivalent) to|equals|factors as"
    r"|(?:re)?written as|vereinfacht sich zu|ist gleich)(?: [:¶])*"
)
_WORKS_OUT = re.compile(
    r"\b(?:calculat|comput|evaluat|simplif|ausrechn|ausgerechnet|berechn|vereinfach"
    r"|adding (?:these|them)|summing)"
)
_ADDS_NOTHING = re.compile(
    r"[,.:¶‖⇒•]|\b(?:(?:calculat|comput|evaluat|simplif|perform|ausrechn|berechn|vereinfach)\w*|adding|summing"
    r"|th(?:is|at|ese|em|e)|which|it|we|us|let's|can|to|up|together|all|out|now|next|then|so|further|finally"
    r"|gets?|gives?|giving|have|find|obtain|yields?|results?|in|expression|values?|sum|product|arithmetic"
    r"|das|dies|ergibt|liefert|ausgerechnet|erhalten|erhält|wir|man|sich|zu)\b"
)


def restatement(earlier: Formula, later: Formula) -> Formula | None:
    """Of neighbours: `t = 3 + 4` and then `t = 7`, or `2(x + 1), which simplifies to 2x + 2`."""
    between = later.since_previous
    found = _of_one_value(earlier, between, later) or _of_one_side(earlier, between, later)
    return replace(found, bridge=between) if found else None


def _of_one_side(earlier: Formula, between: str, later: Formula) -> Formula | None:
    """One side of a relation is copied and the other rewritten: `R = (5 - n)(2 + n)`, expanded, `R = …`."""
    if not earlier.signs or not later.signs or cues.draws_on_more(between):
        return None
    signs = {sign.text for sign in (*earlier.signs, later.signs[0])}
    # The side of an inequality may be simplified by bounding it.
    announced = (cues.SIMPLIFYING if signs == {"="} else cues.RESHAPING).search(between)
    if len(signs) > 1 or not announced:
        return None
    old, new = (earlier.members[0], earlier.members[-1]), later.members[:2]
    for kept, changed in ((0, 1), (1, 0)):
        tree = old[kept].tree
        is_kept = tree is not None and tree != ZERO and tree == new[kept].tree
        if is_kept and new[changed].pieces and old[changed].tree != new[changed].tree:
            sign = replace(later.signs[0], text="=")
            return _joined(earlier, old[changed], sign, later, new[changed])
    return None


def _of_one_value(earlier: Formula, between: str, later: Formula) -> Formula | None:
    if any(sign.text not in "=≈" for sign in (*earlier.signs, *later.signs)):
        return None
    if not later.signs and _is_named_or_bare(earlier) and _only_works_out(between):
        return _joined(earlier, earlier.members[-1], _equals_before(later), later, later.members[0])
    if (
        not earlier.signs
        and not later.signs
        and (_EQUALS.fullmatch(between) or _gives_result(earlier, between, later))
    ):
        return _joined(earlier, earlier.members[0], _equals_before(later), later, later.members[0])
    if _carries_on(earlier, between, later):
        right = later.members[bool(later.signs)]
        sign = later.signs[0] if later.signs else _equals_before(later)
        return _joined(earlier, earlier.members[-1], sign, later, right)
    if not earlier.signs or not later.signs:
        return None
    name = _name(later)
    if name and (
        name == _name(earlier) or (not earlier.members[0].pieces and earlier.before.endswith(f" {name}"))
    ):
        between = between.removesuffix(name)
        alone = not cues.draws_on_more(between.replace(", or", ""))
        if _only_works_out(between) or (alone and _only_leads_on(between, earlier, later)):
            return _joined(earlier, _value(earlier), later.signs[0], later, later.members[1])
    return None


def _only_works_out(between: str) -> bool:
    """Such as `Calculating this, we get`, which brings in no new operation."""
    announces_another = re.search(r"(?:calculate|compute|evaluate|berechnen?)(?: wir)?[ ¶]*$", between)
    return (
        not announces_another
        and bool(_WORKS_OUT.search(between))
        and not _ADDS_NOTHING.sub("", between).strip()
    )


def _is_named_or_bare(formula: Formula) -> bool:
    """After `x² = 9 + 16`, a lone result may be that of x."""
    first = formula.members[0]
    return not (formula.signs and first.pieces) or bool(
        first.tree and not (first.tree.letters and first.tree.args)
    )


def _equals_before(formula: Formula) -> Piece:
    first = formula.members[0].pieces[0]
    return Piece(Kind.RELATION, "=", first.line, first.start, first.start)


def _carries_on(earlier: Formula, between: str, later: Formula) -> bool:
    """An expression is taken up again after a few words such as `Combine like terms:`."""
    is_equation = bool(earlier.signs and earlier.members[0].pieces)
    if (later.signs and later.members[0].pieces) or (is_equation and not later.signs):
        return False
    if not between.rstrip(" ¶").endswith(":") or not cues.REWRITING.search(between):
        return False
    old, new = earlier.members[-1].tree, later.members[bool(later.signs)].tree
    if old is None or new is None or min(size(old), size(new)) < _SMALLEST_CARRIED:
        return False
    return not cues.draws_on_more(between) and not _A_PART.search(between)


def _gives_result(earlier: Formula, between: str, later: Formula) -> bool:
    """`20% of 50 is 10` and `3 × 4, which is 12`, but not `2^10 is 4 digits long`."""
    member = earlier.members[0]
    spoken = any(piece.in_words for piece in member.pieces)
    calculates = any(piece.kind is Kind.OPERATOR and piece.text not in "/^_" for piece in member.pieces[1:])
    if not calculates or not is_literal(later.members[0]) or _COMPARES.match(later.rest):
        return False
    return between in (", which is", "which is", ", which gives", ", giving") or (
        spoken and between in ("is", "ist", "sind", "ergibt", "gives")
    )


def _name(formula: Formula) -> str:
    """What is being worked out, in symbols or in words."""
    first, last = formula.members[0], formula.members[-1]
    if not first.pieces:
        words = _NAME.search(formula.before)
        return words[0].strip() if words else ""
    if first.cut_off:
        return ""
    return last.text if _is_reversed(formula) else first.text


def _is_reversed(formula: Formula) -> bool:
    first, last = formula.members[0].tree, formula.members[-1].tree
    return first is not None and last is not None and not first.letters and last.op == "symbol"


def _value(formula: Formula) -> Member:
    return formula.members[-2 if _is_reversed(formula) else -1]


def _only_leads_on(between: str, earlier: Formula, later: Formula) -> bool:
    """Two values in a list, such as the roots 1 + √2 and 1 - √2, are not one value twice."""
    if re.search("simplif|vereinfach", between) or (_is_reversed(earlier) and between == ", or"):
        return True
    old, new = _value(earlier).tree, later.members[1].tree
    if old is None or new is None or (between.strip(" ‖") in (",", "") and between.strip()):
        return False
    if old.letters and earlier.members[0].pieces:
        return False  # y = 2(x + 1) and y = 3x are two equations.
    return not re.sub(_FILLER, "", between).strip() and (size(new) < size(old) or has(old, "plus_minus"))


def _joined(earlier: Formula, left: Member, sign: Piece, later: Formula, right: Member) -> Formula | None:
    """A value that is merely stated twice may be two values, so the first must still need working out."""
    tree = left.tree
    if tree is None or not right.pieces or not any(arg.args or tree.op != "div" for arg in tree.args[1:]):
        return None
    after = later.after if right is later.members[-1] else ""
    return Formula((left, right), (sign,), later.line, earlier.before, after, restated=True)
