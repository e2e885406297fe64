"""Steps checked per second, and agreement with labels, beside SymPy and Math-Verify.

    python -m benchmarks.algebra_steps [CASES.jsonl[.gz]] [--limit N]

A case is a batch row with `expect: {lines: {"1": "valid"}}`; its first line is judged against `start`.
Without a file, linear equations are generated. Each checker starts from the two lines as text, in one
process, after a warm-up on other steps that keeps imports out of the timing.
"""

import argparse
import gzip
import json
import logging
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import sympy
from sympy.parsing import sympy_parser

from services.proof_check import algebra
from stepmark.marking.checks import Line
from stepmark.maths.equality import equality
from stepmark.maths.notation import Conventions, interpretations
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import compare
from stepmark.problems.algebra import AlgebraProblem

TRANSFORMATIONS = (
    *sympy_parser.standard_transformations,
    sympy_parser.implicit_multiplication,
    sympy_parser.convert_xor,
    sympy_parser.rationalize,
)
CHUNK = 25


@dataclass(frozen=True)
class Step:
    task: str
    before: str
    after: str
    valid: bool


BEYOND_LINEAR = Step("solve", "x^2=2", "x=1.3", valid=False)
"""Warms up what a checker loads only when it needs it."""


def generated(count: int, seed: int) -> list[Step]:
    draw, steps = random.Random(seed), []
    for _ in range(count):
        a, b, c = (draw.choice((-1, 1)) * draw.randint(2, 60) for _ in range(3))
        after, valid = draw.choice(
            [
                (f"{a}x={c - b}", True),
                (f"{a}x{b:+}{-b:+}={c}{-b:+}", True),
                (f"({a}x{b:+})/{a}={c}/{a}", True),
                (f"{a}x={c + b}", False),
                (f"{a}x={c}", False),
            ]
        )
        steps.append(Step("solve", f"{a}x{b:+}={c}", after, valid))
    return steps


def from_file(path: Path) -> list[Step]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as rows:
        cases = [json.loads(row) for row in rows]
    return [
        Step(
            case["problem"]["task"],
            case["problem"]["start"],
            case["answer"].splitlines()[0],
            label == "valid",
        )
        for case in cases
        if (label := case["expect"]["lines"].get("1"))
    ]


def stepmark_verdict(step: Step) -> bool:
    """The same job as the other checkers do: read two lines and say whether they are equivalent."""
    conventions = Conventions(prose=False)
    before, after = (
        next(interpretations(text, conventions)).claims[0].meaning for text in (step.before, step.after)
    )
    return (
        compare(before, after, Domain()).same
        if step.task == "solve"
        else bool(equality(before, after, Domain()))
    )


def stepmark_check(step: Step) -> bool:
    """The whole stage: the verdict, and a counterexample, misconception, progress, form and typesetting."""
    problem = AlgebraProblem(type="algebra", task=step.task, start=step.before)
    return algebra.check(problem, [Line(1, step.after)]).lines[0].verdict == "valid"


def sympy_verdict(step: Step) -> bool:
    def parsed(text: str) -> sympy.Expr:
        # The benchmark's own files only: `parse_expr` runs what it is given.
        left, *right = (
            sympy_parser.parse_expr(side, transformations=TRANSFORMATIONS) for side in text.split("=")
        )
        return left - sum(right)

    before, after = (parsed(re.sub(r"(?<![\d.])0+(?=\d)", "", text)) for text in (step.before, step.after))
    if step.task != "solve":
        return sympy.simplify(before - after) == 0
    unknown = min(before.free_symbols | after.free_symbols, key=str)
    return sympy.solveset(before, unknown, sympy.S.Reals) == sympy.solveset(after, unknown, sympy.S.Reals)


def math_verify_verdict(step: Step) -> bool:
    from math_verify import parse, verify

    return verify(parse(f"${step.before}$"), parse(f"${step.after}$"))


def attempt(checker: Callable[[Step], bool], step: Step) -> bool | None:
    try:
        return checker(step)
    except Exception:  # noqa: BLE001 - a checker that fails gives no verdict
        return None


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("cases", type=Path, nargs="?")
    parser.add_argument("--limit", type=int, default=1000)
    options = parser.parse_args()
    logging.disable(logging.ERROR)
    steps = from_file(options.cases)[: options.limit] if options.cases else generated(options.limit, seed=1)
    checkers = {
        "SymPy": sympy_verdict,
        "Math-Verify": math_verify_verdict,
        "Stepmark, verdict": stepmark_verdict,
        "Stepmark, whole check": stepmark_check,
    }
    for checker in checkers.values():
        for step in (*generated(30, seed=0), BEYOND_LINEAR):
            checker(step)
    seconds = dict.fromkeys(checkers, 0.0)
    verdicts: dict[str, list[bool | None]] = {name: [] for name in checkers}
    # Taking turns spreads the machine's changes of speed evenly.
    for start in range(0, len(steps), CHUNK):
        for name, checker in checkers.items():
            began = time.process_time()
            verdicts[name] += (attempt(checker, step) for step in steps[start : start + CHUNK])
            seconds[name] += time.process_time() - began
    print(f"{len(steps)} steps\n{'':22}{'steps/s':>9}{'× SymPy':>9}{'agreement':>11}{'accused':>9}")
    for name, given in verdicts.items():
        pairs = list(zip(given, steps, strict=True))
        agreement = sum(verdict == step.valid for verdict, step in pairs) / len(steps)
        accused = sum(step.valid and verdict is False for verdict, step in pairs)
        speed, ratio = len(steps) / seconds[name], seconds["SymPy"] / seconds[name]
        print(f"{name:22}{speed:9.0f}{ratio:9.1f}{agreement:11.3f}{accused:9}")


if __name__ == "__main__":
    main()
