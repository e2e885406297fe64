"""One-time invitations, without which nobody can register an LMS."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import delete
from sqlalchemy.orm import make_transient

from lti_gateway.clock import now
from lti_gateway.secret import hashed, new_secret
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Invitation
from stepmark.errors import BadInputError

REGISTER_PATH = "/lti/register/"
INVITATION_LIFETIME = timedelta(days=7)

_GONE = "This invitation has been used or has expired. Ask Stepmark's administrator for a new one."


def invite(database: Database, base_url: str, name: str, allow_private: bool) -> str:
    token = new_secret()
    expires_at = now() + INVITATION_LIFETIME
    with database.write() as session:
        session.add(
            Invitation(
                token_hash=hashed(token), name=name, allow_private=allow_private, expires_at=expires_at
            )
        )
    return base_url + REGISTER_PATH + token


def find_invitation(database: Database, token: str) -> Invitation:
    with database.read() as session:
        invitation = session.get(Invitation, hashed(token))
    if invitation is None or invitation.expires_at < now():
        raise BadInputError(_GONE)
    return invitation


@contextmanager
def accepting(database: Database, token: str) -> Iterator[Invitation]:
    """Takes the invitation, so that nobody else can, and gives it back if registering fails."""
    invitation = find_invitation(database, token)
    with database.write() as session:
        take = delete(Invitation).filter_by(token_hash=invitation.token_hash).returning(Invitation.name)
        if session.scalar(take) is None:
            raise BadInputError(_GONE)
    try:
        yield invitation
    except Exception:
        make_transient(invitation)
        with database.write() as session:
            session.add(invitation)
        raise
