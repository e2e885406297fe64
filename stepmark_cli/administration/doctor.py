"""`stepmark doctor`."""

import os
from collections.abc import Iterator

import typer

from lti_gateway.admin.diagnosis import Observation, examine_keys, examine_platform
from lti_gateway.admin.platforms import list_platforms
from lti_gateway.care.ownership import REMEDY, doubt_about_store
from lti_gateway.lti.tool_keys import ToolKeys
from lti_gateway.monitoring.heartbeats import beating
from lti_gateway.monitoring.picture import consuming
from stepmark.errors import OutageError
from stepmark.runtime.events import READERS
from stepmark.runtime.settings import PREFIX, Settings
from stepmark_cli.administration.opening import made_current
from stepmark_cli.serving.names import Role
from stepmark_cli.serving.parts import Parts
from stepmark_cli.terminal import printable

_REMEDIES = {
    "database": "Check STEPMARK_DATABASE_URL, and that the server is running.",
    "broker": "Check STEPMARK_KAFKA_SERVERS, and the addresses that the brokers advertise.",
    "files": "Check STEPMARK_S3_BUCKET, STEPMARK_S3_ENDPOINT and AWS_…, and that the bucket exists.",
}


def run_doctor() -> bool:
    healthy = True
    for seen in _observations(Parts(Settings.load())):
        sign = typer.style("✗", fg="red", bold=True) if seen.remedy else typer.style("✓", fg="green")
        typer.echo(f"{sign} {printable(f'{seen.subject}: {seen.said}')}")
        if seen.remedy:
            typer.echo(f"  {seen.remedy}")
            healthy = False
    return healthy


def _observations(parts: Parts) -> Iterator[Observation]:
    yield from _settings(parts.settings)
    down = set()
    for name, probe in parts.probes(set(Role)).items():
        try:
            probe()
        except OutageError as error:
            down.add(name)
            setting = f"{PREFIX}{name.upper().replace('-', '_')}_ADDRESS"
            yield Observation(
                name, str(error), _REMEDIES.get(name, f"Start `stepmark serve {name}`, or set {setting}.")
            )
        else:
            yield Observation(name, "It answers.")
    if "database" in down:
        return
    made_current(parts)
    yield from _roles(parts, broker_is_up="broker" not in down)
    if "files" not in down and (doubt := doubt_about_store(parts.database, parts.files)):
        yield Observation("tidying", doubt, f"See that the scheduler is running. {REMEDY}")
    yield examine_keys(ToolKeys(parts.database), parts.settings.base_url)
    platforms = list_platforms(parts.database)
    if not platforms:
        yield Observation("platforms", "None is registered.", "Run `stepmark platform invite NAME`.")
    for platform in platforms:
        yield from examine_platform(parts.database, platform)


def _roles(parts: Parts, broker_is_up: bool) -> Iterator[Observation]:
    """Those that answer no calls."""
    try:
        lags = parts.broker.lag(READERS) if broker_is_up else []
    except OutageError as error:
        lags = []
        yield Observation("broker", str(error), "Try again in a moment, and check its rights to groups.")
    for role, running in (beating(parts.database) | consuming(lags)).items():
        if running:
            yield Observation(role, "It is running.")
        elif running is False:
            yield Observation(role, "It is not running.", f"Start `stepmark serve {role}`, or read its log.")


def _settings(settings: Settings) -> Iterator[Observation]:
    known = {PREFIX + name.upper() for name in Settings.model_fields}
    for name in sorted(name for name in os.environ if name.startswith(PREFIX) and name not in known):
        yield Observation("settings", f"{name} is not a setting.", "Check its spelling, or remove it.")
    secure = settings.base_url.startswith(("https://", "http://localhost:", "http://127."))
    remedy = "" if secure else "Put Stepmark behind https, and set STEPMARK_PUBLIC_URL to that address."
    yield Observation("settings", f"Stepmark's address is {settings.base_url}.", remedy)
