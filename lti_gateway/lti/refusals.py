"""Why a launch can be refused, in words for the person who sees it."""

from enum import Enum

_AGAIN = "Go back to your course and open the activity again."
_ADMIN = "Please show this page to your LMS administrator."


class Refusal(Enum):
    UNKNOWN_PLATFORM = f"This LMS is not registered with Stepmark. {_ADMIN}"
    UNKNOWN_DEPLOYMENT = f"This installation of Stepmark in the LMS is not registered. {_ADMIN}"
    UNKNOWN_LOGIN = f"This launch did not begin here, or began too long ago. {_AGAIN}"
    OTHER_BROWSER = f"This launch began in another browser, or your browser kept no trace of it. {_AGAIN}"
    EXPIRED = f"This launch has expired. {_AGAIN}"
    EARLY = f"This launch is dated in the future, so a server's clock is wrong. {_ADMIN}"
    REPLAYED = f"This launch has already been used. {_AGAIN}"
    UNSIGNED = f"This launch is not signed by the LMS. {_AGAIN}"
    WRONG_ADDRESS = f"This launch is addressed to another tool, or comes from another LMS. {_ADMIN}"
    UNVERIFIABLE = "Stepmark cannot check this launch just now. Try again in a minute."
    MALFORMED = f"This launch is not a valid LTI 1.3 message. {_ADMIN}"
    NO_COURSE = "Stepmark can be opened only inside a course."
    NO_ROLE = "Only the students and teachers of this course can open this activity."
    NOT_A_TEACHER = "Only a teacher of this course can add a problem to it."
    NO_PROBLEM = (
        "This activity has no problem that Stepmark knows. "
        "A teacher can edit the activity in the LMS and select its content again."
    )


class LaunchRefusedError(Exception):
    def __init__(self, refusal: Refusal, detail: str = "") -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
        self.detail = detail
