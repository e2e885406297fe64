"""`stepmark serve`."""

import os
import socket
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

from stepmark.runtime.settings import WEB_PORT, Settings
from stepmark_cli.serving.names import Role
from stepmark_cli.serving.ports import listen


def serve_roles(settings: Settings, roles: Set[Role], port: int | None) -> None:
    # Each role has a default port of its own, so that several can share a machine with no settings.
    port = port or settings.port or WEB_PORT + min(map(list(Role).index, roles))
    # Only the web role's own port says where browsers find it.
    settings = settings.model_copy(update={"port": port if Role.WEB in roles else None})
    with listen(settings.host, port) as listener, library_environment():
        run(settings, roles, listener, partial(_site, settings, roles))


@contextmanager
def library_environment() -> Iterator[None]:
    """What libraries read as they are imported, so it must come first."""
    # gRPC's core writes lines that are not JSON, and our own logs report the same failures.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    # Lets `/metrics` add up all of this command's processes.
    with TemporaryDirectory(prefix="stepmark-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


def run(settings: Settings, roles: Set[Role], listener: socket.socket, make_site: Callable[[], Any]) -> None:
    from stepmark_cli.serving.supervisor import supervise

    supervise(settings, roles, listener, make_site)


def _site(settings: Settings, roles: Set[Role]) -> Any:
    # Imported in the web worker, so that gunicorn's master stays small and free of gRPC.
    from stepmark_cli.serving.site import gateway_site

    return gateway_site(settings, roles)
