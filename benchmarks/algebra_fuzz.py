"""Fuzzes the notation reader with Atheris, which is not among the project's dependencies.

    uv pip install atheris && python -m benchmarks.algebra_fuzz -max_total_time=120

Any line must be read or refused with `UnreadError`; what is read must typeset, and must print as text that
reads back the same. Each kind of failure is printed once, and belongs in tests/maths/test_notation.py.
"""

import sys
import traceback

import atheris

with atheris.instrument_imports(include=["stepmark.maths"]):
    from stepmark.maths.errors import UnreadError
    from stepmark.maths.notation import Conventions, interpretations, latex, plain, read, vocabulary
    from stepmark.maths.tree import SETS, STATEMENTS, has

PIECES = [
    *" 0123xyabdeik.,;:()[]{}|+-*/^_=<>!'" * 3,
    *{meaning: spelling for spelling, meaning in vocabulary.SIGNS.items()}.values(),
    *[
        "sin",
        "log",
        "ln",
        "sqrt",
        "lim",
        "d/dx",
        "dx",
        "sum(",
        "int(",
        "diff(",
        "root(",
        " or ",
        " and ",
        " in ",
    ],
    *[
        " so ",
        "let ",
        " not ",
        "check",
        "LHS",
        " no solution",
        r"\text{",
        r"\begin{cases}",
        "²",
        "₁",
        "½",
        "x->",
    ],
]
SEEN: set[str] = set()


def examine(text: str, conventions: Conventions) -> None:
    try:
        readings = list(interpretations(text, conventions))
    except UnreadError:
        return
    for claim in (claim for reading in readings for claim in reading.claims):
        latex(claim.written)
        if len(plain(claim.meaning)) < 100 and not has(claim.meaning, *STATEMENTS, *SETS, "list", "tuple"):
            assert read(plain(claim.meaning), conventions) == claim.meaning


def one_input(data: bytes) -> None:
    text = "".join(PIECES[byte % len(PIECES)] for byte in data[1:40])
    options = data[0] if data else 0
    try:
        examine(
            text,
            Conventions(frozenset("x"), imaginary=True, calculus=bool(options & 1), prose=bool(options & 6)),
        )
    except Exception as error:  # noqa: BLE001 - every failure is a finding
        place = traceback.extract_tb(error.__traceback__)[-1]
        kind = f"{type(error).__name__} at {place.name}:{place.lineno}"
        if kind not in SEEN or (place.name in ("examine", "read") and len(SEEN) < 30):
            SEEN.update((kind, text))
            print(f"{kind}: {text!r}")


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
