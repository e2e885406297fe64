"""The options of `stepmark moodle`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from stepmark.errors import BadInputError
from stepmark_cli.administration.commands import Number
from stepmark_cli.administration.dialogue import LARGEST_NUMBER, note, say
from stepmark_cli.administration.opening import open_existing

moodle = typer.Typer(
    name="moodle", no_args_is_help=True, help="Mark work handed in on Moodle's own assignment pages."
)


@moodle.command()
def connect(number: Number) -> None:
    """Give a registered Moodle's web-service token, which is asked for or read from standard input."""
    from lti_gateway.native.moodle import linking

    # Not an option, which would stay in the shell's history.
    token = typer.prompt("Token", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()
    if not token.strip():
        raise BadInputError("No token was given. Type it when asked, or pipe it in.")
    linking.connect(open_existing().database, number, token.strip())
    say(f"Platform {number} is connected. Next: `stepmark moodle link ADDRESS PROBLEM.yaml`.")


@moodle.command()
def link(
    address: Annotated[str, typer.Argument(help="The assignment's address, as the browser shows it.")],
    problem: Annotated[Path, typer.Argument(metavar="PROBLEM.yaml", help="The problem that it sets.")],
) -> None:
    """Mark an assignment's work, including what is already there."""
    from lti_gateway.native.hand_ins import refuse_variants
    from lti_gateway.native.moodle import linking
    from stepmark.marking.vetting import vet
    from stepmark.problems.files import MAX_PROBLEM_BYTES, ProblemFile
    from stepmark.text import decode, read_bytes
    from stepmark_cli.grading.local import local_stages

    source = decode(read_bytes(problem, MAX_PROBLEM_BYTES), str(problem))
    file = ProblemFile.parse(source, str(problem))
    refuse_variants(file)
    with local_stages() as stages:
        vet(stages, file)
    linked = linking.link(open_existing().database, address, source)
    say(f"Link {linked.id}: “{linked.title}” is marked from now on.")
    note("Students do not see the problem file: write its question in the description.")


@moodle.command("list")
def list_all() -> None:
    """Show the linked assignments."""
    from lti_gateway.gradebook.obstacles import Obstacle
    from lti_gateway.native.moodle.linking import list_links

    links = list_links(open_existing().database)
    for one in links:
        say(f"{one.id}  {one.title} ({one.course.title}, {one.course.platform.name})")
        if one.obstacle:
            say(f"   {Obstacle[one.obstacle].remedy}")
    if not links:
        note("No assignment is linked. Start with `stepmark moodle connect`.")


@moodle.command()
def unlink(
    number: Annotated[int, typer.Argument(max=LARGEST_NUMBER, help="Its number in `stepmark moodle list`.")],
) -> None:
    """Stop looking for new work in an assignment. What has been marked is kept."""
    from lti_gateway.native.moodle import linking

    say(f"“{linking.unlink(open_existing().database, number)}” is no longer marked.")
