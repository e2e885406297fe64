"""The letters that students give the unknown vector, its entries and their parameters."""

from collections.abc import Mapping, Sequence

from services.proof_check.linear_algebra.question import Question
from services.proof_check.linear_algebra.work import Work
from stepmark.maths.matrices.matrix import Matrix
from stepmark.maths.matrices.reading import cells_of, is_matrix
from stepmark.maths.tree import Node, all_of, call, symbol, walk

_PARAMETERS = frozenset("rstkcabpqnmαβμλγ")
_VECTORS = frozenset("xvuwXV")


def unknown_vector(question: Question) -> Matrix | None:
    if question.whole:
        return next(iter(question.whole.values()))
    return Matrix.column(map(symbol, question.unknowns)) if len(question.unknowns) > 1 else None


def components_named(question: Question, claim: Node) -> tuple[str, ...]:
    """The p and q of `v = (p, q)`. With s and t it may be a whole family of answers."""
    for cells in map(cells_of, filter(is_matrix, walk(claim))):
        names = tuple(dict.fromkeys(cell.name for cell in cells if cell.op == "symbol"))
        is_fresh = {*names}.isdisjoint({*question.letters, *question.scope.names, *"stλ"})
        if len(names) == len(cells) == len(question.unknowns) and is_fresh:
            return names
    return ()


def own_names(work: Work, members: Sequence[Node]) -> dict[str, Node]:
    """What the letters of a claim stand for, where they are the unknowns under another name."""
    question, claim = work.question, all_of(*members)
    names = _eigenvalues(work, claim)
    vector = unknown_vector(question)
    if not vector:
        return names
    parts, given = walk(claim), question.scope.names
    free = claim.letters - given.keys() - question.letters
    defined = {name for name in claim.letters & work.names.keys() if isinstance(work.names[name], Matrix)}
    # The matrix of Cramer's `x = det[…]/11` is gone once its determinant is taken.
    measured = {part.args[0] for part in parts if part.name in ("det", "abs")}
    has_matrix = (
        any(is_matrix(part) and (part not in measured or len(part.args[0].args) == 1) for part in parts)
        or any(name[0].isupper() and not isinstance(work.names.get(name), Node) for name in claim.letters)
        or claim.letters & given.keys()
    )
    inside = frozenset().union(*(part.letters for part in parts if is_matrix(part)))
    written = call("matrix", *(Node("tuple", row) for row in vector.rows))
    head = members[0].name if len(members) > 1 else ""
    wholes = (_VECTORS | question.whole.keys()) & free - inside if has_matrix else set()
    scalar_multiple = any(p.op == "mul" and p.args[0].name == "x" and is_matrix(p.args[-1]) for p in parts)
    names |= dict.fromkeys(wholes - ({"x"} if scalar_multiple else set()), written)
    if head and has_matrix and head not in names and "_" in head:
        free -= {head}
    if question.unknowns[0] != "x_1":
        return names
    size = len(question.unknowns)
    families = [[f"{letter}_{index + 1}" for index in range(size)] for letter in "xvuw"]
    # Until there is an eigenvalue, a and b are more likely those of the quadratic formula.
    is_early = question.eigenvalues and (question.task == "eigenvalues" or not work.current)
    for family in (work.components, *families, "xyzw"[:size], "" if is_early else "abcd"[:size]):
        if found := {*family} & free - names.keys() - (defined if has_matrix else set()):
            pairs = zip(family, question.unknowns, strict=False)
            return names | {name: symbol(unknown) for name, unknown in pairs if name in found}
    return names


def _eigenvalues(work: Work, claim: Node) -> dict[str, Node]:
    """λ₁, λ₂… in the order given, and λ itself beside a vector."""
    if not work.question.eigenvalues:
        return {}
    distinct = list(dict.fromkeys(work.eigenvalues))
    names = {f"λ_{index}": value for index, value in enumerate(distinct, start=1)}
    is_settled = len(work.current) == 1 and (work.question.task == "eigenvectors" or work.scalar is None)
    return names | ({"λ": work.current[0]} if is_settled and claim.letters & {*_VECTORS, *"yz", "I"} else {})


def parameters(work: Work, claim: Node, names: Mapping[str, Node]) -> frozenset[str]:
    """The letters of the claim that may take any value."""
    question = work.question
    scalar = frozenset(question.scalar.unknowns if question.scalar else ())
    about_unknowns = names.keys() & claim.letters or claim.letters & {*question.unknowns} or work.equated
    is_vector = any(is_matrix(part) and len(part.args[0].args) == 1 for part in walk(claim))
    if not question.unknowns or not (about_unknowns or is_vector):
        return scalar
    head = {claim.args[0].name} if claim.op in ("relation", "chain") and is_vector else set()
    return scalar | {name for name in claim.letters - head if name[0] in _PARAMETERS}
