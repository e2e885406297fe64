"""Opens the installation that the settings name."""

from typing import TYPE_CHECKING

from stepmark.errors import BadInputError

if TYPE_CHECKING:
    from stepmark_cli.serving.parts import Parts


def open_unmigrated() -> "Parts":
    from stepmark.runtime.settings import Settings
    from stepmark_cli.serving.parts import Parts

    return Parts(Settings.load())


def open_parts() -> "Parts":
    """Makes the installation if there is none yet."""
    return made_current(open_unmigrated())


def open_existing() -> "Parts":
    return made_current(existing(open_unmigrated()))


def existing(parts: "Parts") -> "Parts":
    """In a shell without the installation's settings, "nothing found" would be the wrong answer."""
    from lti_gateway.storage.migrating import revision_of

    settings = parts.settings
    if settings.database_url or any(settings.data_dir.glob("*.sqlite")):
        with parts.database.read() as session:
            if revision_of(session.connection()):
                return parts
    place = "the database that STEPMARK_DATABASE_URL names" if settings.database_url else settings.data_dir
    raise BadInputError(
        f"There is no installation in {place}. Check STEPMARK_DATA_DIR and STEPMARK_DATABASE_URL."
    )


def made_current(parts: "Parts") -> "Parts":
    if parts.settings.migrate_on_start:
        parts.database.migrate()
    else:
        parts.database.require_current()
    return parts
