"""Stepmark's own signing keys, which are kept in the database so that every role has them."""

from datetime import timedelta
from functools import lru_cache
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from pylti1p3.registration import Registration
from sqlalchemy import delete, select

from lti_gateway.clock import now
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import SigningKey

# Platforms cache our key set: a key is published this long before it signs, and after it has stopped.
OVERLAP = timedelta(days=1)


def new_private_pem() -> str:
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = serialization.Encoding.PEM
    return key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()).decode()


def public_jwk(private_pem: str) -> dict[str, Any]:
    return dict(_loaded(private_pem)[1])


def sign_with(private_pem: str, claims: dict[str, Any]) -> str:
    key, jwk = _loaded(private_pem)
    return jwt.encode(claims, key, "RS256", headers={"kid": jwk["kid"]})


class ToolKeys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def key_set(self) -> dict[str, Any]:
        keys = self._all()
        settled = max((key.id for key in keys if key.signs_from < now() - OVERLAP), default=0)
        return {"keys": [public_jwk(key.private_pem) for key in keys if key.id >= settled]}

    def sign(self, claims: dict[str, Any]) -> str:
        keys = self._all()
        current = next((key for key in reversed(keys) if key.signs_from <= now()), keys[0])
        return sign_with(current.private_pem, claims)

    def rotate(self, at_once: bool = False) -> SigningKey:
        """`at_once` is for a key that has leaked: all earlier keys are withdrawn with no overlap."""
        key = SigningKey(
            id=self._all()[-1].id + 1,
            private_pem=new_private_pem(),
            signs_from=now() if at_once else now() + OVERLAP,
        )
        with self._database.write() as session:
            if at_once:
                session.execute(delete(SigningKey))
            session.add(key)
        return key

    def _all(self) -> list[SigningKey]:
        with self._database.read() as session:
            if keys := list(session.scalars(select(SigningKey).order_by(SigningKey.id))):
                return keys
        first = {"private_pem": new_private_pem(), "signs_from": now()}
        with self._database.write() as session:
            # Two roles may both find none; the first key written stands.
            return [upsert(session, SigningKey, {"id": 1}, initial=first)]


@lru_cache(maxsize=16)
def _loaded(private_pem: str) -> tuple[Any, dict[str, Any]]:
    key = serialization.load_pem_private_key(private_pem.encode(), password=None)
    public = key.public_key().public_bytes(
        serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return key, dict(Registration.get_jwk(public.decode()))
