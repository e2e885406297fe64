"""The options of `stepmark migrate`, `platform` and `keys`."""

from contextlib import closing
from typing import Annotated, Any, Literal

import typer

from stepmark_cli.administration.dialogue import LARGEST_NUMBER, note, say
from stepmark_cli.administration.opening import open_existing, open_parts

platform = typer.Typer(
    name="platform", no_args_is_help=True, help="Register the LMSs that may launch Stepmark."
)
keys = typer.Typer(name="keys", no_args_is_help=True, help="Manage the keys that Stepmark signs with.")

Name = Annotated[str, typer.Argument(help="What you call this school or LMS.")]
Number = Annotated[int, typer.Argument(max=LARGEST_NUMBER, help="Its number in `stepmark platform list`.")]
AllowPrivate = Annotated[
    bool, typer.Option("--allow-private", help="It is on a private network, or has no https.")
]


def _override(meaning: str) -> Any:
    return typer.Option(help=meaning, rich_help_panel="Where the LMS differs from the usual")


def migrate() -> None:
    """Bring the database's tables up to date."""
    from lti_gateway.storage.database import Database
    from stepmark.runtime.settings import Settings

    with closing(Database(Settings.load())) as database:
        database.migrate()
    say("The database is up to date.")


@platform.command()
def invite(name: Name, allow_private: AllowPrivate = False) -> None:
    """Print a one-time address with which an LMS's administrator registers it."""
    from lti_gateway.admin import invitations

    parts = open_parts()
    say(invitations.invite(parts.database, parts.settings.base_url, name, allow_private))
    days = invitations.INVITATION_LIFETIME.days
    note(f"Give this address to the LMS's administrator. It works once, within {days} days.")


@platform.command()
def add(
    name: Name,
    lms: Annotated[
        Literal["canvas", "moodle", "other"], typer.Option(help="Whose rules its gradebook follows.")
    ],
    site: Annotated[list[str], typer.Option(help="The address at which people open it. May be repeated.")],
    client_id: Annotated[str, typer.Option(help="The client id that the LMS gave Stepmark.")],
    deployment: Annotated[list[str] | None, typer.Option(help="Accept only these deployment ids.")] = None,
    allow_private: AllowPrivate = False,
    issuer: Annotated[str | None, _override("The `iss` of its launches.")] = None,
    auth_url: Annotated[str | None, _override("Where it takes OIDC authentication requests.")] = None,
    token_url: Annotated[str | None, _override("Where it gives access tokens.")] = None,
    jwks_url: Annotated[str | None, _override("Where its public keys are.")] = None,
    token_audience: Annotated[str | None, _override("The `aud` of token requests, if not their URL.")] = None,
) -> None:
    """Register an LMS by hand, or change a registration with the same issuer and client id."""
    from lti_gateway.admin.platforms import add_platform, usual_addresses
    from lti_gateway.storage.tables import Family, Platform

    given = {"issuer": issuer, "auth_url": auth_url, "token_url": token_url, "jwks_url": jwks_url}
    addresses = usual_addresses(Family(lms), site[0]) | {key: value for key, value in given.items() if value}
    if lacking := [f"--{key.replace('_', '-')}" for key in given if key not in addresses]:
        raise typer.BadParameter(f"with --lms other, also give {', '.join(lacking)}")
    described = Platform(
        name=name,
        family=Family(lms),
        client_id=client_id,
        sites=site,
        deployments=deployment or [],
        allow_private=allow_private,
        token_audience=token_audience,
        **addresses,
    )
    stored = add_platform(open_parts().database, described, replace=True)
    say(f"Platform {stored.id} is registered, with the issuer {stored.issuer}. Try `stepmark doctor`.")


@platform.command("list")
def list_all() -> None:
    """Show the registered platforms."""
    from lti_gateway.admin.platforms import list_platforms

    platforms = list_platforms(open_existing().database)
    for one in platforms:
        say(f"{one.id}  {one.name} ({one.family})")
        say(f"   issuer {one.issuer}, client id {one.client_id}")
        say(f"   sites {', '.join(one.sites)}; deployments {', '.join(one.deployments) or 'any'}")
    if not platforms:
        note("No platform is registered. Start with `stepmark platform invite NAME`.")


@platform.command()
def add_site(
    number: Number, site: Annotated[str, typer.Argument(help="Such as https://lms.example.edu.")]
) -> None:
    """Let a further address of an LMS frame Stepmark and receive grades."""
    from lti_gateway.admin import platforms

    platforms.add_site(open_existing().database, number, site)
    say(f"{site} is now a site of platform {number}.")


@platform.command()
def remove(number: Number) -> None:
    """Stop an LMS's launches and passbacks. Its students' work is kept."""
    from lti_gateway.admin.platforms import remove_platform

    name = remove_platform(open_existing().database, number).name
    say(f"{name} is removed. Its data is kept, and returns if it is added again.")


@keys.command()
def rotate(
    at_once: Annotated[
        bool, typer.Option("--now", help="A key has leaked: withdraw the old ones at once.")
    ] = False,
) -> None:
    """Publish a new key. It starts signing a day later, and the old one is withdrawn a day after that."""
    from lti_gateway.lti.tool_keys import ToolKeys

    key = ToolKeys(open_existing().database).rotate(at_once)
    say(f"The new key is published, and signs from {key.signs_from:%Y-%m-%d %H:%M} UTC.")


@keys.command()
def encrypt() -> None:
    """Encrypt the stored signing keys and LMS tokens with the first of STEPMARK_ENCRYPTION_KEYS."""
    from lti_gateway.care.encrypting import seal_all

    sealed = seal_all(open_existing().database)
    say(f"Secrets encrypted with the first key: {sealed}. Only older backups need any other key.")
