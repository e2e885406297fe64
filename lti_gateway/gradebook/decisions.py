"""Decides, from what the gradebook shows, what the next post should say. Pure."""

import math
from datetime import datetime, timedelta
from typing import Any

from lti_gateway.lti.claims import RESULT_SCOPE
from lti_gateway.lti.gradebook import CANVAS_SUBMISSION, Result, Score
from lti_gateway.storage.tables import Channel, Family, Passback, Standing

# Moodle's clock has whole seconds, and it refuses a second post within one.
_STAMP_GAP = timedelta(seconds=1)


def share_of(passback: Passback) -> float | None:
    return None if passback.score is None else float(passback.score / passback.maximum)


def same_share(one: float | None, other: float | None) -> bool:
    if one is None or other is None:
        return one is other
    return math.isclose(one, other, abs_tol=1e-4)


def is_shown(passback: Passback, shown: Result | None) -> bool:
    return shown is not None and same_share(shown.share, share_of(passback))


def has_arrived(passback: Passback, shown: Result | None, family: Family) -> bool:
    """Whether a post in doubt was applied. In Canvas an equal score is not enough: the attempt counts too."""
    if not passback.in_doubt or shown is None:
        return False
    if family is Family.CANVAS and not passback.submission.announced:
        return shown.comment == passback.comment
    return is_shown(passback, shown)


def was_edited(standing: Standing, shown: Result | None) -> bool:
    """Whether the gradebook holds a grade that we did not put there.

    A zero before our first post is the LMS's mark for missing work, which handing in should replace.
    """
    if shown is None or shown.share is None:
        return False
    return not same_share(shown.share, standing.delivered_share or 0)


def must_yield(passback: Passback, standing: Standing, shown: Result | None) -> bool:
    return not passback.overwrite and not is_shown(passback, shown) and was_edited(standing, shown)


def may_be_ignored(standing: Standing, shown: Result | None) -> bool:
    """Moodle accepts a post to an overridden grade, and goes on showing the override."""
    if standing.assignment.course.platform.family is not Family.MOODLE or shown is None:
        return False
    return shown.share is not None and not same_share(shown.share, standing.delivered_share)


def next_stamp(standing: Standing, shown: Result | None, moment: datetime) -> datetime:
    earlier = [stamp for stamp in (standing.last_stamp, shown and shown.timestamp) if stamp]
    return max([moment, *(stamp + _STAMP_GAP for stamp in earlier)])


def score_to_post(
    passback: Passback, standing: Standing, shown: Result | None, stamp: datetime, launch_url: str
) -> Score | None:
    """None where any post would erase or overwrite a grade."""
    submission = passback.submission
    maximum = float(passback.maximum)
    given = None if passback.score is None or must_yield(passback, standing, shown) else float(passback.score)
    handed_in = submission.submitted_at.isoformat(timespec="milliseconds")
    subject = standing.user.subject
    if standing.assignment.course.platform.family is not Family.CANVAS:
        return None if given is None else Score(subject, stamp, given, maximum, passback.comment, True, {})
    # With no way to read back whether a post arrived, missing an attempt is better than spending two.
    unknowable = passback.in_doubt and RESULT_SCOPE not in standing.assignment.grade_scopes
    # Work handed in on Canvas's own page has had its attempt there.
    ours = standing.assignment.channel is Channel.STEPMARK
    new_attempt = ours and not submission.announced and not unknowable
    if given is None and not new_attempt:
        return None
    canvas: dict[str, Any] = {"new_submission": new_attempt, "preserve_score": given is None}
    if new_attempt:
        # SpeedGrader launches this address to show the work.
        address = f"{launch_url}?submission={submission.id}"
        canvas |= {
            "submitted_at": handed_in,
            "submission_type": "basic_lti_launch",
            "submission_data": address,
        }
    extensions = {CANVAS_SUBMISSION: canvas}
    if given is not None:
        return Score(subject, stamp, given, maximum, passback.comment, True, extensions)
    # `preserve_score` spares the gradebook but not Results, so what Results shows is sent back to it.
    kept, kept_maximum = (shown.score, shown.maximum) if shown else (None, None)
    return Score(subject, stamp, kept, kept_maximum or maximum, passback.comment, False, extensions)
