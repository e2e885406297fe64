"""Platforms' public keys, cached, and fetched again when a launch names a new one."""

import time
from collections import defaultdict
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

import jwt
import requests

from lti_gateway.lti.outbound import AddressRefusedError, PlatformSession
from lti_gateway.storage.tables import Platform
from stepmark.errors import OutageError

_FRESH_SECONDS = 3600
# Forged tokens with made-up key ids must not make us hammer the platform.
_REFETCH_SECONDS = 10


@dataclass
class _Cached:
    keys: dict[str, Any] = field(default_factory=dict)
    asked_at: float = float("-inf")
    trouble: str = ""
    lock: Lock = field(default_factory=Lock)


class PlatformKeys:
    def __init__(self) -> None:
        self._cache: defaultdict[tuple[int, str], _Cached] = defaultdict(_Cached)

    def find(self, platform: Platform, key_id: str) -> Any | None:
        """While the platform cannot be reached, the keys last seen still serve."""
        cached = self._cache[platform.id, platform.jwks_url]
        with cached.lock:
            trusted_for = _FRESH_SECONDS if key_id in cached.keys else _REFETCH_SECONDS
            if time.monotonic() - cached.asked_at > trusted_for:
                try:
                    cached.keys, cached.trouble = fetch_keys(platform), ""
                except OutageError as error:
                    cached.trouble = str(error)
                cached.asked_at = time.monotonic()
            if key_id not in cached.keys and cached.trouble:
                raise OutageError(cached.trouble)
            return cached.keys.get(key_id)


def fetch_keys(platform: Platform) -> dict[str, Any]:
    try:
        with PlatformSession.to(platform) as http:
            reply = http.download(platform.jwks_url)
        reply.raise_for_status()
        keys = jwt.PyJWKSet.from_dict(reply.json()).keys
    except AddressRefusedError as refusal:
        raise OutageError(f"The LMS's keys may not be fetched: {refusal}") from None
    except (requests.RequestException, jwt.PyJWTError, AttributeError) as error:
        cause = type(error).__name__
        raise OutageError(
            f"The LMS's keys could not be fetched from {platform.jwks_url} ({cause})."
        ) from None
    return {key.key_id: key.key for key in keys if key.key_id and key.key_type == "RSA"}
