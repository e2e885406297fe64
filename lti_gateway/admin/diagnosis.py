"""Tries what a launch and a passback need, and says what to do about each failure."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import requests
from sqlalchemy import select

from lti_gateway.clock import now
from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.lti.claims import RESULT_SCOPE, SCORE_SCOPE
from lti_gateway.lti.connector import Connector, PlatformError
from lti_gateway.lti.outbound import CONNECT_SECONDS, AddressRefusedError
from lti_gateway.lti.paths import JWKS_PATH
from lti_gateway.lti.platform_keys import fetch_keys
from lti_gateway.lti.tokens import LEEWAY_SECONDS
from lti_gateway.lti.tool_keys import ToolKeys
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Assignment, Course, Family, HandIn, Platform, Standing
from stepmark.errors import OutageError

_TOKEN_REMEDIES = {
    Family.CANVAS: "Check that the developer key is on, may post scores and read results, and has our keys.",
    Family.MOODLE: "Check that the tool is activated with grade sync, and that Moodle's security settings "
    "let it fetch our keys: it blocks private addresses and unusual ports.",
    Family.OTHER: "Check the client id, the token audience, and that the LMS can fetch our keys.",
}


@dataclass(frozen=True, slots=True)
class Observation:
    subject: str
    said: str
    remedy: str = ""
    """Empty when all is well."""


def examine_keys(keys: ToolKeys, base_url: str) -> Observation:
    url = base_url + JWKS_PATH
    try:
        served = requests.get(url, timeout=CONNECT_SECONDS).json()
    except requests.RequestException:
        remedy = (
            "Start `stepmark serve`, and check STEPMARK_PUBLIC_URL, the reverse proxy and its certificate."
        )
        return Observation("keys", f"{url} does not serve a key set.", remedy)
    if served != keys.key_set():
        remedy = "Give every role, and this command, the same database settings."
        return Observation("keys", f"{url} serves other keys than this database holds.", remedy)
    return Observation("keys", f"{url} serves our keys.")


def examine_platform(database: Database, platform: Platform) -> Iterator[Observation]:
    name = platform.name
    try:
        count = len(fetch_keys(platform))
    except OutageError as error:
        remedy = "Check the address and the firewall. An LMS on your own network needs --allow-private."
        yield Observation(name, str(error), remedy)
        return
    yield Observation(name, f"It publishes {count} signing key{'s' * (count != 1)}.")
    with closing(Connector(database, ToolKeys(database), platform)) as connector:
        yield from _clock(connector)
        try:
            connector.request_token(f"{RESULT_SCOPE} {SCORE_SCOPE}")
        except (PlatformError, AddressRefusedError) as error:
            yield Observation(name, str(error), _TOKEN_REMEDIES[platform.family])
        else:
            yield Observation(name, "It grants a token for sending grades.")
    yield from _obstacles(database, platform)


def _clock(connector: Connector) -> Iterator[Observation]:
    try:
        theirs = parsedate_to_datetime(connector.http.get(connector.platform.jwks_url).headers["Date"])
        apart = abs((theirs - now()).total_seconds())
    except (requests.RequestException, KeyError, ValueError, TypeError):
        return
    remedy = (
        f"Run NTP on both servers: launches fail beyond {LEEWAY_SECONDS} s."
        if apart > LEEWAY_SECONDS / 2
        else ""
    )
    yield Observation(connector.platform.name, f"Its clock is within {apart + 1:.0f} s of ours.", remedy)


def _obstacles(database: Database, platform: Platform) -> Iterator[Observation]:
    places = {
        "Undelivered grades": select(Standing.obstacle).join(Assignment),
        "Hand-ins not fetched or reported on": select(HandIn.obstacle).join(Standing).join(Assignment),
        "Linked assignments that cannot be read": select(Assignment.obstacle),
    }
    for what, query in places.items():
        with database.read() as session:
            column = query.selected_columns[0]
            ours = query.join(Course).where(
                Course.platform_id == platform.id,
                column.not_in(["", Obstacle.EDITED.name, Obstacle.DELETED.name]),
            )
            counts = Counter(session.scalars(ours))
        for obstacle, count in counts.items():
            yield Observation(platform.name, f"{what}: {count}.", Obstacle[obstacle].remedy)
