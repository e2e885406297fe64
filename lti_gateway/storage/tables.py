"""Every table. A change here needs a migration; a test compares the two."""

import uuid
from datetime import datetime
from enum import StrEnum
from fractions import Fraction
from typing import Any, ClassVar

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, Integer, MetaData, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from lti_gateway.clock import now
from lti_gateway.storage.columns import WORD, ExactPoints, Moment

# SQLite numbers rows itself only in a column declared as INTEGER.
_SERIAL = BigInteger().with_variant(Integer(), "sqlite")


class Family(StrEnum):
    CANVAS = "canvas"
    MOODLE = "moodle"
    OTHER = "other"


class Role(StrEnum):
    TEACHER = "teacher"
    STUDENT = "student"


class Channel(StrEnum):
    """On whose page an assignment's work is handed in."""

    STEPMARK = "stepmark"
    CANVAS = "canvas"
    MOODLE = "moodle"


class Progress(StrEnum):
    STORED = "stored"
    IN_REVIEW = "in_review"
    RELEASED = "released"
    FAILED = "failed"


class Delivery(StrEnum):
    NONE = "none"
    WAITING = "waiting"
    DELIVERED = "delivered"
    HELD = "held"
    """Refused for a reason that someone can mend; tried again now and then."""
    STOPPED = "stopped"
    OVERRIDDEN = "overridden"
    """A teacher changed the grade in the LMS, and theirs stands."""


def _random_id() -> str:
    return uuid.uuid4().hex


class Table(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: Text,
        datetime: Moment,
        Fraction: ExactPoints,
        StrEnum: WORD,
        list[str]: JSON,
        list[list[str]]: JSON,
        dict[str, Any]: JSON(none_as_null=True),
    }


class Platform(Table):
    """One registration of Stepmark in one LMS. Hosted Canvas schools share an issuer."""

    __tablename__ = "platforms"
    __table_args__ = (UniqueConstraint("issuer", "client_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    family: Mapped[Family]
    issuer: Mapped[str]
    client_id: Mapped[str]
    auth_url: Mapped[str]
    token_url: Mapped[str]
    token_audience: Mapped[str | None]
    jwks_url: Mapped[str]
    deployments: Mapped[list[str]] = mapped_column(default=list)
    """Empty accepts every deployment that the platform signs for."""
    sites: Mapped[list[str]] = mapped_column(default=list)
    """Further origins of this LMS, which may frame our pages and be called."""
    allow_private: Mapped[bool] = mapped_column(default=False)
    active: Mapped[bool] = mapped_column(default=True)
    service_token: Mapped[str | None]
    """For Moodle's assignment web services."""
    service_user: Mapped[int | None]
    # One passback process at a time sends to a platform.
    sender: Mapped[str | None]
    sender_until: Mapped[datetime | None]
    paused_until: Mapped[datetime | None]


class Invitation(Table):
    __tablename__ = "invitations"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    allow_private: Mapped[bool]
    expires_at: Mapped[datetime]


class SigningKey(Table):
    __tablename__ = "signing_keys"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    private_pem: Mapped[str]
    signs_from: Mapped[datetime]


class AccessToken(Table):
    __tablename__ = "access_tokens"

    platform_id: Mapped[int] = mapped_column(ForeignKey(Platform.id), primary_key=True)
    scopes: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]
    expires_at: Mapped[datetime]


class Login(Table):
    """An OIDC login, from its start until the launch that uses it up."""

    __tablename__ = "logins"

    state: Mapped[str] = mapped_column(primary_key=True)
    nonce: Mapped[str]
    secret_hash: Mapped[str]
    storage_target: Mapped[str]
    platform_id: Mapped[int] = mapped_column(ForeignKey(Platform.id))
    used: Mapped[bool] = mapped_column(default=False)
    expires_at: Mapped[datetime] = mapped_column(index=True)

    platform: Mapped[Platform] = relationship(lazy="joined", innerjoin=True)


class User(Table):
    __tablename__ = "users"
    __table_args__ = (UniqueConstraint("platform_id", "subject"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    platform_id: Mapped[int] = mapped_column(ForeignKey(Platform.id))
    subject: Mapped[str]
    name: Mapped[str]


class Course(Table):
    __tablename__ = "courses"
    __table_args__ = (UniqueConstraint("platform_id", "context_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    platform_id: Mapped[int] = mapped_column(ForeignKey(Platform.id))
    context_id: Mapped[str]
    title: Mapped[str]
    roster_url: Mapped[str | None]

    platform: Mapped[Platform] = relationship(lazy="joined", innerjoin=True)


class Membership(Table):
    """The role in which a user last entered a course."""

    __tablename__ = "memberships"

    course_id: Mapped[int] = mapped_column(ForeignKey(Course.id), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey(User.id), primary_key=True)
    role: Mapped[Role]


class StoredProblem(Table):
    """Never changed. It belongs to the school, not a course, so that a copied course still finds it."""

    __tablename__ = "problems"

    id: Mapped[str] = mapped_column(primary_key=True, default=_random_id)
    platform_id: Mapped[int] = mapped_column(ForeignKey(Platform.id))
    source: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Assignment(Table):
    __tablename__ = "assignments"
    __table_args__ = (UniqueConstraint("course_id", "resource_link_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey(Course.id))
    resource_link_id: Mapped[str]
    problem_id: Mapped[str] = mapped_column(ForeignKey(StoredProblem.id))
    title: Mapped[str]
    line_item_url: Mapped[str | None]
    grade_scopes: Mapped[list[str]] = mapped_column(default=list)
    due_at: Mapped[datetime | None]
    lock_at: Mapped[datetime | None]
    max_attempts: Mapped[int | None]
    late_penalty: Mapped[int] = mapped_column(default=0)
    reconcile_at: Mapped[datetime | None] = mapped_column(index=True)
    channel: Mapped[Channel] = mapped_column(default=Channel.STEPMARK)
    line_items_url: Mapped[str | None]
    """Where to make a column, for a Canvas assignment that is not ours."""
    poll_at: Mapped[datetime | None] = mapped_column(index=True)
    obstacle: Mapped[str] = mapped_column(default="")
    """What the last poll of a Moodle assignment met."""

    course: Mapped[Course] = relationship(lazy="joined", innerjoin=True)
    problem: Mapped[StoredProblem] = relationship(lazy="joined", innerjoin=True)


class SignIn(Table):
    """What one launch entitles a browser to."""

    __tablename__ = "sign_ins"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    cookie_hash: Mapped[str | None]
    user_id: Mapped[int] = mapped_column(ForeignKey(User.id))
    course_id: Mapped[int] = mapped_column(ForeignKey(Course.id))
    role: Mapped[Role]
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey(Assignment.id))
    deep_link: Mapped[dict[str, Any] | None]
    origins: Mapped[list[str]]
    expires_at: Mapped[datetime] = mapped_column(index=True)

    user: Mapped[User] = relationship(lazy="joined", innerjoin=True)
    course: Mapped[Course] = relationship(lazy="joined", innerjoin=True)
    assignment: Mapped[Assignment | None] = relationship(lazy="joined")


class Standing(Table):
    """One student in one assignment. Its row lock orders their attempts, grades and passbacks."""

    __tablename__ = "standings"
    __table_args__ = (UniqueConstraint("assignment_id", "user_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = mapped_column(ForeignKey(Assignment.id))
    user_id: Mapped[int] = mapped_column(ForeignKey(User.id))
    attempts: Mapped[int] = mapped_column(default=0)
    # This student's own terms, as the LMS gave them at their last launch.
    lms_opens_at: Mapped[datetime | None]
    lms_due_at: Mapped[datetime | None]
    lms_lock_at: Mapped[datetime | None]
    lms_max_attempts: Mapped[int | None]
    lms_attempts: Mapped[int | None]

    delivery: Mapped[Delivery] = mapped_column(default=Delivery.NONE)
    obstacle: Mapped[str] = mapped_column(default="")
    delivered_share: Mapped[float | None]
    last_stamp: Mapped[datetime | None]
    failures: Mapped[int] = mapped_column(default=0)
    next_try_at: Mapped[datetime | None] = mapped_column(index=True)

    assignment: Mapped[Assignment] = relationship()
    user: Mapped[User] = relationship()


class Submission(Table):
    __tablename__ = "submissions"
    __table_args__ = (
        UniqueConstraint("standing_id", "idempotency_key"),
        UniqueConstraint("standing_id", "attempt"),
        Index(None, "progress", "queued_at"),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=_random_id)
    standing_id: Mapped[int] = mapped_column(ForeignKey(Standing.id))
    attempt: Mapped[int]
    idempotency_key: Mapped[str]
    problem_json: Mapped[str]
    answer_text: Mapped[str]
    answer_file: Mapped[str] = mapped_column(default="")
    submitted_at: Mapped[datetime]
    late: Mapped[bool] = mapped_column(default=False)
    late_penalty: Mapped[int] = mapped_column(default=0)
    queued_at: Mapped[datetime] = mapped_column(default=now)
    requeued: Mapped[bool] = mapped_column(default=False)
    progress: Mapped[Progress] = mapped_column(default=Progress.STORED)
    failure: Mapped[str] = mapped_column(default="")
    revision: Mapped[int] = mapped_column(default=0)
    score: Mapped[Fraction | None]
    max_score: Mapped[Fraction]
    announced: Mapped[bool] = mapped_column(default=False)
    """Whether the LMS has counted it as an attempt."""

    standing: Mapped[Standing] = relationship()

    @property
    def final_score(self) -> Fraction | None:
        """The one place where the late penalty is taken."""
        return None if self.score is None else self.score * (100 - self.late_penalty) / 100


class HandIn(Table):
    """Work handed in on the LMS's own page. Once fetched, it is the submission with the same attempt."""

    __tablename__ = "hand_ins"
    __table_args__ = (UniqueConstraint("standing_id", "key"), UniqueConstraint("standing_id", "attempt"))

    id: Mapped[int] = mapped_column(primary_key=True)
    standing_id: Mapped[int] = mapped_column(ForeignKey(Standing.id))
    key: Mapped[str]
    attempt: Mapped[int]
    handed_in_at: Mapped[datetime]
    contents: Mapped[dict[str, Any]]
    files: Mapped[list[list[str]]] = mapped_column(default=list)
    """The name and blob of each part, as it came."""
    obstacle: Mapped[str] = mapped_column(default="")
    failures: Mapped[int] = mapped_column(default=0)
    next_try_at: Mapped[datetime | None] = mapped_column(index=True)

    standing: Mapped[Standing] = relationship()


class Revision(Table):
    """One marking of a submission, by the pipeline or by a person. Never changed."""

    __tablename__ = "revisions"

    submission_id: Mapped[str] = mapped_column(ForeignKey(Submission.id), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    score: Mapped[Fraction | None]
    grade: Mapped[bytes | None]
    """The pipeline's `stepmark.v1.Grade`."""
    marker_id: Mapped[int | None] = mapped_column(ForeignKey(User.id))
    comment: Mapped[str] = mapped_column(default="")
    created_at: Mapped[datetime] = mapped_column(default=now)


class OutboxEvent(Table):
    __tablename__ = "outbox"
    # A relay deletes by id, so SQLite must never give an id out twice.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    topic: Mapped[str]
    key: Mapped[str]
    value: Mapped[bytes]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Passback(Table):
    """A post that a gradebook is owed. With no score, it says only that work waits for the teacher."""

    __tablename__ = "passbacks"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(_SERIAL, primary_key=True)
    standing_id: Mapped[int] = mapped_column(ForeignKey(Standing.id), index=True)
    submission_id: Mapped[str] = mapped_column(ForeignKey(Submission.id))
    score: Mapped[Fraction | None]
    comment: Mapped[str]
    overwrite: Mapped[bool] = mapped_column(default=False)
    """A teacher asked for it, whatever the gradebook holds."""
    in_doubt: Mapped[bool] = mapped_column(default=False)
    """It was sent, and no reply said whether it arrived."""
    created_at: Mapped[datetime] = mapped_column(default=now)

    submission: Mapped[Submission] = relationship(lazy="joined", innerjoin=True)
