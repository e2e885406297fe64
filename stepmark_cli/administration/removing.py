"""`stepmark student`, `course`, `tidy` and `adopt-files`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stepmark_cli.administration.dialogue import (
    LARGEST_NUMBER,
    AsJson,
    DryRun,
    Yes,
    confirm,
    counted,
    note,
    say,
    say_json,
)
from stepmark_cli.administration.opening import open_existing

if TYPE_CHECKING:
    from lti_gateway.care.people import CourseEntry, Person
    from lti_gateway.care.upkeep import Removed, Stores

student = typer.Typer(
    name="student", no_args_is_help=True, help="Export or erase all that is held about one student."
)
course = typer.Typer(
    name="course", no_args_is_help=True, help="List courses, or erase one with all its work."
)

Student = Annotated[int, typer.Argument(min=1, max=LARGEST_NUMBER, help="From `stepmark student find`.")]


@student.command()
def find(
    name: Annotated[list[str], typer.Argument(help="Words of their name, or their id in the LMS.")],
    as_json: AsJson = False,
) -> None:
    """Show the numbers of the people who match."""
    from lti_gateway.care.people import find_people
    from lti_gateway.care.rows import snapshot

    with snapshot(open_existing().database) as session:
        found = find_people(session, " ".join(name))
    for person in found:
        if as_json:
            say_json(person)
        else:
            say(f"{person.number}  {_person(person)}")
    if not found:
        note("Nobody matches. One who has never opened Stepmark may be known only by their id in the LMS.")
        raise typer.Exit(1)


@student.command()
def export(
    number: Student,
    file: Annotated[Path, typer.Argument(metavar="FILE.zip", help="A new file.")],
    as_json: AsJson = False,
) -> None:
    """Write their work, marks and photos into one file, as a page to read and as JSON."""
    from lti_gateway.care.export import export_student

    parts = open_existing()
    exported = export_student(parts.database, parts.files, number, file)
    if as_json:
        say_json(exported, file=str(file))
    else:
        contents = f"{counted(exported.submissions, 'submission')} and {counted(exported.files, 'file')}"
        say(f"{file}: {contents}. Unpack it, and open index.html.")
    if exported.unreleased:
        note(f"It shows {counted(exported.unreleased, 'mark')} not yet released. Tell their teachers first.")
    if exported.missing_files:
        note(f"The file store lacks {counted(exported.missing_files, 'file')} of theirs.")
        raise typer.Exit(1)


@student.command("erase")
def erase_student(
    number: Student, dry_run: DryRun = False, yes: Yes = False, as_json: AsJson = False
) -> None:
    """Erase their name, work, marks and files, for good."""
    from lti_gateway.care import erasure
    from lti_gateway.care.people import person

    stores = _stores()
    with stores.database.read() as session:
        who, removed = _person(person(session, number)), erasure.student_to_erase(session, number)
    note(who)
    if not dry_run:
        confirm("Erase this person? It cannot be undone.", yes)
        removed = erasure.erase_student(stores, number)
    _report_erasure(stores, removed, dry_run, as_json)


@course.command("list")
def list_courses(as_json: AsJson = False) -> None:
    """Show every course and its number."""
    from lti_gateway.care.people import courses

    with open_existing().database.read() as session:
        found = courses(session)
    for one in found:
        if as_json:
            say_json(one)
        else:
            say(f"{one.number}  {_course(one)}")
    if not found:
        note("No course has used Stepmark yet.")


@course.command("erase")
def erase_course(
    number: Annotated[int, typer.Argument(min=1, max=LARGEST_NUMBER, help="From `stepmark course list`.")],
    dry_run: DryRun = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Erase a course's assignments and all the work in them, for good. Its problems stay."""
    from lti_gateway.care import erasure
    from lti_gateway.care.people import courses

    stores = _stores()
    with stores.database.read() as session:
        which, removed = _course(*courses(session, number)), erasure.course_to_erase(session, number)
    note(which)
    if not dry_run:
        confirm("Erase this course? It cannot be undone.", yes)
        removed = erasure.erase_course(stores, number)
    _report_erasure(stores, removed, dry_run, as_json)


def tidy(dry_run: DryRun = False, yes: Yes = False, as_json: AsJson = False) -> None:
    """Remove now what has outlived its STEPMARK_KEEP_… setting, as the scheduler does each day."""
    from lti_gateway.care import upkeep
    from lti_gateway.care.turns import sole_turn

    stores = _stores()
    if not dry_run:
        # Says the periods, since this shell's settings may not be the scheduler's.
        drafts, work = stores.settings.keep_draft_days, stores.settings.keep_work_days
        marks = f"work and marks after {counted(work, 'day')}" if work else "no work that was handed in"
        confirm(f"This removes drafts after {counted(drafts, 'day')}, and {marks}. Tidy now?", yes)
    with sole_turn(stores.database):
        _report(upkeep.tidy(stores, dry_run), dry_run, as_json)


def adopt_files(yes: Yes = False) -> None:
    """Declare the file store this database's alone, so that tidying and erasure may remove files from it."""
    from lti_gateway.care.files import sweep
    from lti_gateway.care.ownership import adopt_store

    stores = _stores()
    swept = sweep(stores.database, stores.blobs, dry_run=True)
    unused = counted(swept.removed + swept.too_new, "file")
    confirm(f"This database does not name {unused} in the store, which will then be removed. Adopt it?", yes)
    adopt_store(stores.database, stores.blobs)
    say("The file store is now this database's.")


def _stores() -> "Stores":
    from lti_gateway.care.upkeep import Stores

    parts = open_existing()
    return Stores(parts.database, parts.files, parts.settings)


def _person(person: "Person") -> str:
    work = counted(person.submissions, "submission") + (
        f" in {', '.join(person.courses)}" if person.courses else ""
    )
    return f"{person.name or '(no name)'}, id {person.lms_id} at {person.platform}: {work}"


def _course(one: "CourseEntry") -> str:
    work = counted(one.submissions, "submission")
    return f"{one.title or '(no title)'}, id {one.lms_id} at {one.platform}: {work}"


def _report(removed: "Removed", dry_run: bool, as_json: bool, **more: object) -> None:
    if as_json:
        say_json(removed, dry_run=dry_run, **more)
        return
    others = {"files": removed.files, "cached results": removed.cached, "events": removed.events}
    counts = [*sorted(removed.rows.items()), *others.items()]
    lines = [f"  {name:<18}{number:>9,}" for name, number in counts if number]
    say("\n".join(["Would remove:" if dry_run else "Removed:", *lines]) if lines else "Nothing to remove.")


def _report_erasure(stores: "Stores", removed: "Removed", dry_run: bool, as_json: bool) -> None:
    from lti_gateway.care.erasure import what_remains

    remains = what_remains(stores, removed)
    _report(removed, dry_run, as_json, remains=remains)
    if not as_json:
        say("\n  ".join(["Out of this command's reach:", *remains]))
