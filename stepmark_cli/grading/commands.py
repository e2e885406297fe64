"""What `grade` and `check` do. Each answers whether all of its input could be used."""

import sys
from collections.abc import Sequence
from pathlib import Path

from stepmark.errors import BadInputError
from stepmark.marking.answers import Answer
from stepmark.marking.grade import Grade
from stepmark.marking.stages import mark
from stepmark.marking.vetting import vet
from stepmark.problems.files import ProblemFile
from stepmark.problems.types import Problem
from stepmark_cli.grading.batch import count_rows, mark_batch
from stepmark_cli.grading.local import local_stages
from stepmark_cli.grading.result import as_result
from stepmark_cli.terminal import complain, print_json, printable, with_progress


def grade_files(problem_path: Path, answers: Sequence[Path], seed: str, as_json: bool) -> bool:
    file = ProblemFile.read(problem_path)
    problem = file.variant(seed)
    if file.has_variants and not as_json:
        sys.stdout.write(
            printable(f"Variant {seed}; --seed picks another. {problem.question}".strip()) + "\n\n"
        )
    all_read = True
    with local_stages() as stages:
        for path in answers:
            try:
                _show(str(path), mark(stages, problem, Answer(file=str(path))), as_json)
            except BadInputError as error:
                # If the problem is at fault, its own report says more: the line and the remedy.
                if faults := stages.proof_check.validate(problem).faults:
                    raise file.error(faults) from None
                complain(error if str(path) in str(error) else f"{path}: {error}")
                all_read = False
    return all_read


def grade_batch(path: Path, seed: str, as_json: bool) -> None:
    total = count_rows(path) if sys.stderr.isatty() else None
    with local_stages() as stages:
        for identifier, outcome in with_progress(mark_batch(stages, path, seed), total):
            if isinstance(outcome, Grade):
                _show(identifier, outcome, as_json)
            elif as_json:
                print_json({"id": identifier, "error": str(outcome)})
            else:
                complain(outcome)


def check_problems(paths: Sequence[Path], draws: int) -> bool:
    all_sound = True
    with local_stages() as stages:
        for path in paths:
            try:
                vetted = vet(stages, ProblemFile.read(path), draws)
            except BadInputError as error:
                complain(error)
                all_sound = False
                continue
            variants = f" in {vetted.variants} variants" if vetted.variants > 1 else ""
            outcome = "earns full marks" if vetted.full_marks else "has no line that is shown to be wrong"
            solution = f"; its solution {outcome}" if _has_solution(vetted.problem) else ""
            found = "".join(f"    {row}\n" for row in vetted.found_solution.splitlines())
            found = found and f"  Stepmark's own answer:\n{found}"
            sys.stdout.write(printable(f"✓ {path} is sound{variants}{solution}.\n{found}"))
    return all_sound


def _has_solution(problem: Problem) -> bool:
    return problem.type != "teacher_marked" and bool(problem.whole_solution.strip())


def _show(identifier: object, grade: Grade, as_json: bool) -> None:
    if as_json:
        print_json(as_result(identifier, grade))
        return
    # Rich is imported only for a person, so that scripts do not wait for it.
    from rich.console import Console

    from stepmark_cli.grading.report import report

    Console().print(report(str(identifier), grade))
