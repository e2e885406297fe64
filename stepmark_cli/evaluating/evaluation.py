"""Marks every row under each configuration, and shows how each agrees with the person."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from services.rubric_scoring.service import RubricScoringService
from services.transcription.service import TranscriptionService
from stepmark.errors import BadInputError
from stepmark.marking.agreement import Pair, agreement
from stepmark.marking.stages import Stages, mark
from stepmark_cli.evaluating.configurations import Configuration
from stepmark_cli.evaluating.marked_rows import MarkedRow, read_marked
from stepmark_cli.evaluating.outcomes import Outcome
from stepmark_cli.evaluating.plot import confusion_svg
from stepmark_cli.evaluating.tables import report
from stepmark_cli.grading.local import LocalResources, local_stages
from stepmark_cli.terminal import complain, print_json, with_progress

_FAULTS_SHOWN = 10


def evaluate_file(
    path: Path,
    problem: Path | None,
    configurations: Sequence[Configuration],
    seed: str,
    as_json: bool,
    plot: Path | None,
) -> None:
    rows, faults = read_marked(path, problem, seed)
    for fault in faults[:_FAULTS_SHOWN]:
        complain(fault)
    if not rows:
        raise BadInputError(f"{path} has no row that can be used.")
    if faults:
        complain(f"Left out: {len(faults)} of {len(faults) + len(rows)} rows.")
    # Faults in a configuration come out now, and not after the others have been paid for.
    for configuration in configurations:
        configuration.settings()
        for row in {row.file.document["type"]: row for row in rows}.values():
            configuration.applied_to(row.file).variant(row.seed)
    with local_stages() as stages:
        outcomes = [_outcome(stages, configuration, rows) for configuration in configurations]
    if as_json:
        print_json({"configurations": [outcome.as_json() for outcome in outcomes], "left_out": faults})
    else:
        console = Console()
        console.print(report(outcomes, console.width))
    if plot:
        try:
            plot.write_text(confusion_svg(outcomes), encoding="utf-8")
        except OSError as error:
            raise BadInputError(f"{plot} cannot be written: {error.strerror}.") from None


def _outcome(stages: Stages, configuration: Configuration, rows: Sequence[MarkedRow]) -> Outcome:
    pairs, in_review = [], 0
    with LocalResources() as resources:
        resources.settings = configuration.settings()
        stages = replace(
            stages,
            transcription=TranscriptionService(resources),
            rubric_scoring=RubricScoringService(resources),
        )
        for row in with_progress(rows, len(rows)):
            try:
                marks = mark(stages, configuration.applied_to(row.file).variant(row.seed), row.answer).marks
            except BadInputError as error:
                complain(f"{row.place}: {error}")
                pairs.append(Pair(None, row.score, row.max_score))
                in_review += 1
            else:
                pairs.append(Pair(marks.score, row.score, row.max_score, marks.scorer))
                in_review += marks.needs_review and not marks.awaits_calibration
    scorers = Counter(pair.scorer for pair in pairs if pair.scorer and pair.score is not None)
    return Outcome(configuration.name, agreement(pairs), in_review, dict(scorers.most_common()))
