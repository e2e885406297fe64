"""Random tokens. Only their hashes are stored, so that a copy of the database opens nothing."""

import hashlib
import hmac
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def matches(secret: str, known_hash: str) -> bool:
    return hmac.compare_digest(hashed(secret), known_hash)
