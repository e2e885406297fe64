"""The command line. Each command imports its work when it runs, so that all of them start quickly."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from stepmark.errors import BadInputError, OutageError
from stepmark.runtime.threads import multiply_on_one_core
from stepmark_cli.administration.backups import backup, restore
from stepmark_cli.administration.commands import keys, migrate, platform
from stepmark_cli.administration.dead_letters import dead_letters
from stepmark_cli.administration.moodle import moodle
from stepmark_cli.administration.removing import adopt_files, course, student, tidy
from stepmark_cli.evaluating.command import evaluate
from stepmark_cli.patterns.command import patterns
from stepmark_cli.serving.names import Role
from stepmark_cli.terminal import complain
from stepmark_cli.training.command import train
from stepmark_cli.transcribing.command import transcribe

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"stepmark {version('stepmark')}")
        raise typer.Exit


@app.callback()
def stepmark(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Mark students' mathematics line by line, here or inside Canvas and Moodle."""


def grade(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PROBLEM.yaml ANSWER", help="A problem file, then answers to it."),
    ] = None,
    batch: Annotated[
        Path | None,
        typer.Option(metavar="ROWS.jsonl", help='Rows of {"id", "problem", "answer"}; or CSV or xlsx.'),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON result a line.")] = False,
    seed: Annotated[str, typer.Option(help="Which variant of a problem with parameters.")] = "0",
) -> None:
    """Mark answers: text, programs, photos or PDFs."""
    from stepmark_cli.grading.commands import grade_batch, grade_files

    if batch and not files:
        grade_batch(batch, seed, as_json)
    elif batch or not files or len(files) < 2:
        raise typer.BadParameter("give a problem file and at least one answer, or --batch alone")
    elif files[-1].suffix == ".yaml" and files[0].suffix.lower() not in (".yaml", ".yml", ".json"):
        raise typer.BadParameter("give the problem file first, and then the answers")
    elif not grade_files(files[0], files[1:], seed, as_json):
        raise typer.Exit(1)


def check(
    problems: Annotated[list[Path], typer.Argument(metavar="PROBLEM.yaml...", help="Problem files.")],
    draws: Annotated[int, typer.Option(min=1, help="How many variants to try, given parameters.")] = 25,
) -> None:
    """Validate problems, and that each one's solution earns full marks."""
    from stepmark_cli.grading.commands import check_problems

    if not check_problems(problems, draws):
        raise typer.Exit(1)


def serve(
    roles: Annotated[
        list[Role] | None,
        typer.Argument(metavar="[ROLE...]", help=f"Any of {', '.join(Role)}. By default, all."),
    ] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Overrides STEPMARK_PORT.")] = None,
) -> None:
    """Run in production.

    Settings come from STEPMARK_… variables; with none, data goes in ./stepmark-data.
    """
    from stepmark.runtime.settings import Settings
    from stepmark_cli.serving.command import serve_roles

    serve_roles(Settings.load(), set(roles or Role), port)


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default 8000, if it is free.")
    ] = None,
    data: Annotated[Path, typer.Option(metavar="DIR", help="Where the demo keeps its data.")] = Path(
        "stepmark-demo"
    ),
    lms: Annotated[
        Literal["canvas", "moodle"], typer.Option(help="Whose habits the practice LMS has.")
    ] = "canvas",
    samples: Annotated[bool, typer.Option(help="Fill a few activities with generated submissions.")] = True,
) -> None:
    """Try the whole system, with a practice LMS and an example course."""
    from stepmark_cli.demo.command import run_demo

    run_demo(port, data, lms, samples)


def doctor() -> None:
    """Check settings, keys, database, broker, services and each platform, and say what to do."""
    from stepmark_cli.administration.doctor import run_doctor

    if not run_doctor():
        raise typer.Exit(1)


_PANELS: dict[str, tuple[Callable[..., object], ...]] = {
    "Marking, with no server": (grade, check, transcribe, evaluate, train, patterns),
    "Running": (demo, serve, doctor, migrate, platform, moodle, keys),
    "Care of data": (backup, restore, tidy, adopt_files, dead_letters, student, course),
}
for panel, commands in _PANELS.items():
    for command in commands:
        if isinstance(command, typer.Typer):
            app.add_typer(command, rich_help_panel=panel)
        else:
            app.command(rich_help_panel=panel)(command)


def _start_quickly() -> None:
    """Most of the time that `grade` takes over one answer goes on starting and ending."""
    # Pydantic would otherwise read every installed package's metadata in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Importing makes many objects and no garbage, and the last collection at exit frees nothing that matters.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def main() -> None:
    _start_quickly()
    multiply_on_one_core()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app()
    except (BadInputError, OutageError) as error:
        complain(error)
        sys.exit(1)
