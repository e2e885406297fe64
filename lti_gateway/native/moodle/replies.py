"""The parts of Moodle's replies that the connector reads, under Moodle's own names."""

from pydantic import Field

from lti_gateway.lti.claims import Claim, Text

NO_ACCESS = "1"


class Function(Claim):
    name: str


class SiteInfo(Claim):
    userid: int
    downloadfiles: bool = False
    functions: list[Function]


class Module(Claim):
    course: int
    instance: int
    modname: str


class ModuleReply(Claim):
    cm: Module


class Settings(Claim):
    id: int
    cmid: int
    name: Text
    grade: float
    """The maximum; negative for a scale, and 0 for no grade."""
    teamsubmission: bool = False
    markingworkflow: bool = False
    blindmarking: bool = False


class CourseReply(Claim):
    id: int
    fullname: Text
    assignments: list[Settings]


class Courses(Claim):
    courses: list[CourseReply]


class File(Claim):
    filename: Text
    fileurl: Text
    filesize: int
    mimetype: Text = ""


class FileArea(Claim):
    files: list[File] = Field(default_factory=list)


class EditorField(Claim):
    text: Text | None = None
    format: int | None = None


class Plugin(Claim):
    type: str
    fileareas: list[FileArea] = Field(default_factory=list)
    editorfields: list[EditorField] = Field(default_factory=list)


class Attempt(Claim):
    id: int
    userid: int
    attemptnumber: int
    timemodified: int
    plugins: list[Plugin] = Field(default_factory=list)


class Grade(Claim):
    userid: int
    attemptnumber: int
    grader: int | None = None
    grade: str | None = None

    @property
    def points(self) -> float | None:
        """No grade is written as -1, or as nothing."""
        return float(self.grade) if self.grade and not self.grade.startswith("-") else None


class Listing(Claim):
    submissions: list[Attempt] = Field(default_factory=list)
    grades: list[Grade] = Field(default_factory=list)


class Caution(Claim):
    warningcode: str


class Listings(Claim):
    assignments: list[Listing]
    warnings: list[Caution] = Field(default_factory=list)


class EarlierAttempt(Claim):
    attemptnumber: int
    grade: Grade | None = None


class Status(Claim):
    previousattempts: list[EarlierAttempt] = Field(default_factory=list)


class GradingArea(Claim):
    activemethod: str | None = None


class GradingAreas(Claim):
    areas: list[GradingArea] = Field(min_length=1)
