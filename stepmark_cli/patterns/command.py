"""The command's arguments. Its work is imported when it runs."""

from pathlib import Path
from typing import Annotated

import typer

patterns = typer.Typer(
    name="patterns", no_args_is_help=True, help="Mine the patterns that explain mistakes in programs."
)


@patterns.command()
def learn(
    programs: Annotated[
        Path, typer.Argument(metavar="PROGRAMS.jsonl", help='Rows of {"code", "correct"}, and maybe "user".')
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    top: Annotated[int, typer.Option(min=0, help="How many rules of each kind the report shows.")] = 5,
) -> None:
    """Learn rules that tell incorrect programs from correct ones, and say how well they do."""
    from stepmark_cli.patterns.learning import run_learn

    run_learn(programs, as_json, top)
