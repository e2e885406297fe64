"""The connections of one process, each opened when a role first needs it."""

import threading
from collections.abc import Set
from functools import cached_property
from typing import TYPE_CHECKING

from stepmark.marking.stages import Stages
from stepmark.runtime.blobs import Blobs
from stepmark.runtime.events import Broker, open_broker
from stepmark.runtime.health import Probe
from stepmark.runtime.resources import Resources
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.rpc.clients import connect_services, remote_stages
from stepmark.runtime.settings import Settings
from stepmark_cli.serving.names import SERVICES, Role

if TYPE_CHECKING:
    from lti_gateway.storage.database import Database

_NEEDS: dict[Role, tuple[str, ...]] = {
    Role.WEB: ("database",),
    Role.RELAY: ("database", "broker"),
    Role.RECORDER: ("database", "broker"),
    Role.PASSBACK: ("database",),
    Role.SCHEDULER: ("database",),
    Role.PIPELINE: ("broker", *SERVICES),
    Role.TRANSCRIPTION: ("files",),
}


def needs(roles: Set[Role]) -> list[str]:
    return list(dict.fromkeys(need for role in Role if role in roles for need in _NEEDS.get(role, ())))


class Parts:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.started = threading.Event()
        self.stopping = threading.Event()

    @cached_property
    def database(self) -> "Database":
        from lti_gateway.storage.database import Database

        return Database(self.settings)

    @cached_property
    def broker(self) -> Broker:
        return open_broker(self.settings)

    @cached_property
    def files(self) -> Blobs:
        return self.resources.files

    @cached_property
    def resources(self) -> Resources:
        return Resources(self.settings)

    @cached_property
    def services(self) -> dict[str, Connection]:
        return connect_services(self.settings)

    @cached_property
    def stages(self) -> Stages:
        return remote_stages(self.services)

    def probes(self, roles: Set[Role]) -> dict[str, Probe]:
        return {
            name: (self.services[name] if name in SERVICES else getattr(self, name)).ping
            for name in needs(roles)
        }
