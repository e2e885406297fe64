"""Times the geometry checker as figures and proofs grow.

    python -m benchmarks.geometry_proofs

The figure is a strip of triangles between two lines. The proof walks along it with one congruence after
another, so a longer strip has more points and needs more rows. Times are processor time on one core.

With `newclid`, `py-yuclid` and `pyyaml` installed, it also times both programs at finding a proof.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles
from string import ascii_uppercase
from time import perf_counter, process_time

from numpy.random import default_rng

from services.proof_check import geometry
from services.rubric_scoring.geometry import score
from stepmark.marking.answers import numbered_lines
from stepmark.problems.files import ProblemFile
from stepmark.problems.geometry import GeometryProblem

RUNS = 40
EXAMPLES = Path(__file__).parents[1] / "examples" / "geometry"
FOR_NEWCLID = {
    "isosceles-median": "c a b = iso_triangle c a b; d = midpoint d a b ? eqangle c a c d c d c b",
    "diagonals-of-a-trapezoid": (
        "a b c = triangle a b c; d = on_pline d c a b; e = on_line e a c, on_line e b d"
        " ? eqratio e a e c e b e d"
    ),
    "tangent-and-parallel-chord": (
        "o t = segment o t; a = on_circle a o t; p = on_tline p t o t;"
        " b = on_circle b o t, on_pline b a p t ? cong t a t b"
    ),
}


def strip(points: int) -> tuple[GeometryProblem, list[str]]:
    names = ascii_uppercase[:points]
    first, second, third, fourth = names[:4]
    triangles = [names[i : i + 3] for i in range(points - 2)]
    rows, given = [], []
    for (a, b, c), (_, _, d) in pairwise(triangles):
        given.append(f"{a}{b} ∥ {c}{d}")
        rows += [
            f"∠{a}{b}{c} = ∠{b}{c}{d} | alternate angles",
            f"∠{a}{c}{b} = ∠{c}{b}{d} | alternate angles",
            f"{b}{c} = {b}{c} | common side",
            f"△{a}{b}{c} ≅ △{d}{c}{b} | ASA",
            f"{a}{c} = {b}{d} | CPCTC",
        ]
    goal = f"{first}{third} = {names[-3]}{names[-1]}"
    problem = GeometryProblem(
        type="geometry",
        points={name: (2.0 * i + 0.7 * (i % 2), 4.0 * (i % 2)) for i, name in enumerate(names)},
        lines=(names[::2], names[1::2], *(names[i : i + 2] for i in range(points - 1))),
        given=(f"{first}{third} ∥ {second}{fourth}", *given),
        prove=goal,
    )
    return problem, [*rows, f"{goal} | transitivity"]


def timed(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return 1000 * (process_time() - started)


def spoilt(rows: list[str], random: Random) -> list[str]:
    """One row left out and one reason wrong."""
    rows = list(rows)
    del rows[random.randrange(len(rows))]
    place = random.randrange(len(rows))
    rows[place] = re.sub(r"\|.*", "| vertical angles", rows[place])
    return rows


def marking_times(problem: GeometryProblem, answers: list[list[str]]) -> list[float]:
    lines = [numbered_lines("\n".join(rows)) for rows in answers]
    return [timed(lambda each=each: score(problem, geometry.check(problem, each))) for each in lines]


def spread(times: list[float]) -> str:
    return f"{median(times):6.0f} {quantiles(times, n=20)[-1]:6.0f}"


def beside_newclid() -> None:
    """Newclid finds proofs but does not mark them. It runs a second process, so this is clock time."""
    try:
        from newclid import GeometricSolverBuilder
        from newclid.jgex.problem_builder import JGEXProblemBuilder
    except ImportError:
        print("Newclid is not installed, so the comparison is left out.")
        return
    print("Finding a proof, from the problem's text: median of 7 (ms)")
    for name, text in FOR_NEWCLID.items():
        problem, ours, theirs = ProblemFile.read(EXAMPLES / f"{name}.yaml").variant(), [], []
        for run in range(7):
            started = perf_counter()
            assert geometry.validate(problem.model_copy(update={"title": str(run)})).found_solution
            between = perf_counter()
            setup = JGEXProblemBuilder(default_rng(run)).with_problem_from_txt(text).build()
            assert GeometricSolverBuilder(default_rng(run)).build(setup).run()
            ours.append(1000 * (between - started))
            theirs.append(1000 * (perf_counter() - between))
        print(f"{name:28} Stepmark {median(ours):4.0f}   Newclid {median(theirs):4.0f}")


def main() -> None:
    random = Random(0)
    files = sorted(EXAMPLES.glob("*.yaml"))
    warm, *examples = [
        p for path in files if isinstance(p := ProblemFile.read(path).variant(), GeometryProblem) and p.goals
    ]
    print(
        f"Loading the theorems, once a process: {marking_times(warm, [warm.solution.splitlines()])[0]:.0f} ms"
    )
    print("                      prepare |  right: p50    p95 | spoilt: p50    p95   (ms)")
    preparing = [marking_times(problem, [problem.solution.splitlines()])[0] for problem in examples]
    right = [t for p in examples for t in marking_times(p, [p.solution.splitlines()] * 5)]
    wrong = [
        t
        for p in examples
        for t in marking_times(p, [spoilt(p.solution.splitlines(), random) for _ in range(5)])
    ]
    print(f"examples (slowest)     {max(preparing):6.0f} |      {spread(right)} |       {spread(wrong)}")
    for points in (5, 10, 15, 20):
        problem, rows = strip(points)
        (preparation,) = marking_times(problem, [rows])
        assert score(problem, geometry.check(problem, numbered_lines("\n".join(rows)))).score == 100
        runs = RUNS if points == 5 else RUNS // 8
        right = marking_times(problem, [rows] * runs)
        wrong = marking_times(problem, [spoilt(rows, random) for _ in range(runs)])
        size = f"{points} points, {len(rows)} rows"
        print(f"{size:22} {preparation:6.0f} |      {spread(right)} |       {spread(wrong)}", flush=True)
    beside_newclid()


if __name__ == "__main__":
    main()
