"""`stepmark dead-letters`."""

from typing import TYPE_CHECKING, Annotated

import typer

from stepmark_cli.administration.dialogue import AsJson, DryRun, Yes, confirm, counted, note, say, say_json
from stepmark_cli.administration.opening import open_existing

if TYPE_CHECKING:
    from lti_gateway.care.dead_letters import Letter
    from lti_gateway.storage.database import Database

dead_letters = typer.Typer(
    name="dead-letters", no_args_is_help=True, help="See to the events that failed and were set aside."
)

Numbers = Annotated[
    list[int] | None, typer.Argument(metavar="[NUMBER...]", help="From `stepmark dead-letters list`.")
]
Every = Annotated[bool, typer.Option("--all", help="Every dead letter.")]


@dead_letters.command("list")
def list_all(
    as_json: AsJson = False,
    quotes: Annotated[
        bool, typer.Option("--quotes", help="Show what a reason quotes, which may be a student's text.")
    ] = False,
) -> None:
    """Show what was set aside, when and why."""
    from lti_gateway.care.dead_letters import letters

    found = list(letters(open_existing().database, quotes))
    for letter in found:
        if as_json:
            say_json(letter)
        else:
            moot = "" if letter.replayable else "  (nothing to replay)"
            say(f"{letter.number}  {letter.at:%Y-%m-%d %H:%M:%S} UTC  {_subject(letter)}{moot}")
            say(f"   on {letter.topic}: {' '.join(letter.reason.split())}")
    if not found:
        note("There are no dead letters.")


@dead_letters.command()
def replay(numbers: Numbers = None, every: Every = False, dry_run: DryRun = False) -> None:
    """Send their work again, once the cause is mended. No mark that has been given is changed."""
    from lti_gateway.care.dead_letters import replay

    database, found = _chosen(numbers, every)
    for letter in found:
        if dry_run:
            outcome = "would be sent again" if letter.replayable else "nothing to replay; would be removed"
        else:
            outcome = "sent again" if replay(database, letter.number) else "nothing to replay; removed"
        say(f"{letter.number}  {_subject(letter)}: {outcome}")


@dead_letters.command()
def discard(numbers: Numbers = None, every: Every = False, dry_run: DryRun = False, yes: Yes = False) -> None:
    """Remove them from the list. Their work stays with its teacher, to be marked by hand."""
    from lti_gateway.care.dead_letters import discard

    database, found = _chosen(numbers, every)
    if found and not dry_run:
        replayable = sum(letter.replayable for letter in found)
        confirm(
            f"Discard {counted(len(found), 'dead letter')}, of which {replayable:,} could be replayed?", yes
        )
    for letter in found:
        if not dry_run:
            discard(database, letter.number)
        say(f"{letter.number}  {_subject(letter)}: {'would be ' if dry_run else ''}discarded")


def _chosen(numbers: list[int] | None, every: bool) -> "tuple[Database, list[Letter]]":
    from lti_gateway.care.dead_letters import chosen

    if bool(numbers) == every:
        raise typer.BadParameter("give numbers, or --all")
    database = open_existing().database
    if not (found := chosen(database, numbers or [])):
        note("There are no dead letters.")
    return database, found


def _subject(letter: "Letter") -> str:
    return f"{'re-marking of' if letter.about == 're-marking' else letter.about} {letter.key}"
