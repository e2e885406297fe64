"""When, and how often, a student may submit."""

from dataclasses import dataclass
from datetime import datetime

from lti_gateway.storage.tables import Assignment, Channel, Family, Standing


@dataclass(frozen=True, slots=True)
class Terms:
    opens_at: datetime | None
    due_at: datetime | None
    lock_at: datetime | None
    attempts_left: int | None
    late_penalty: int
    handed_in_here: bool

    def refusal(self, moment: datetime) -> str | None:
        if not self.handed_in_here:
            return "Work for this assignment is handed in on its own page in your course."
        if self.is_early(moment):
            return "This assignment is not open yet."
        if self.lock_at and moment > self.lock_at:
            return "This assignment is closed."
        return "You have used all of your attempts." if self.attempts_left == 0 else None

    def is_early(self, moment: datetime) -> bool:
        return self.opens_at is not None and moment < self.opens_at

    def is_late(self, moment: datetime) -> bool:
        return self.due_at is not None and moment > self.due_at


def lms_penalises_lateness(assignment: Assignment) -> bool:
    """Canvas is told when the work was handed in and applies its own late policy, so we apply none.

    Moodle does so in its own assignments. The column that we add beside a Canvas assignment has no deadline.
    """
    if assignment.channel is not Channel.STEPMARK:
        return assignment.channel is Channel.MOODLE
    return assignment.course.platform.family is Family.CANVAS


def terms_for(assignment: Assignment, standing: Standing) -> Terms:
    """What the LMS says of this student comes first; the teacher's settings here fill the gaps."""
    limit = standing.lms_max_attempts or assignment.max_attempts
    used = max(standing.attempts, standing.lms_attempts or 0)
    return Terms(
        opens_at=standing.lms_opens_at,
        due_at=standing.lms_due_at or assignment.due_at,
        lock_at=standing.lms_lock_at or assignment.lock_at,
        attempts_left=max(0, limit - used) if limit else None,
        late_penalty=0 if lms_penalises_lateness(assignment) else assignment.late_penalty,
        handed_in_here=assignment.channel is Channel.STEPMARK,
    )
