"""Finding and claiming TCP ports."""

import random
import socket

from stepmark.errors import BadInputError

# Below the ports that systems give to outgoing connections, one of which could take ours before it is bound.
_QUIET_PORTS = range(20_000, 32_000)
_given_out: set[int] = set()


def free_port() -> int:
    """A loopback port that is free now, and that this process has not been given before."""
    while True:
        port = random.SystemRandom().choice(_QUIET_PORTS)
        if port not in _given_out and is_free(port):
            _given_out.add(port)
            return port


def is_free(port: int) -> bool:
    try:
        listen("127.0.0.1", port).close()
    except BadInputError:
        return False
    return True


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise BadInputError(f"Cannot listen on {host}:{port}: {cause}. Choose another with --port.") from None
