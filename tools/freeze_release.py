"""Records what this release promises to keep, in tests/releases/<version>/. Run it with `make freeze`."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete

from lti_gateway.care.backup import back_up
from lti_gateway.storage.tables import AccessToken, Login, SignIn, SigningKey, Submission
from stepmark.marking.marks import format_points
from stepmark.runtime.blobs import Kind
from stepmark.runtime.settings import Settings
from stepmark_cli.examples import example_problems
from tests.releases import frozen, python_names
from tests.support import interfaces, programs
from tests.support.course import Course
from tests.support.people import RIGHT, SIGN_SLIP
from tests.support.photos import hand_in_photo, script_readers
from tests.support.school import Installation

ROOT = Path(__file__).parent.parent
# An example of each type, with an answer. The first is overridden and appealed; the last three have criteria.
WORK = {
    "algebra/linear-equation.yaml": SIGN_SLIP,
    "calculation/water-tank.yaml": "V = π × 0.4² × 1.2 = 0.603 m³\nV = 603 litres",
    "geometry/isosceles-median.yaml": "AC = BC | given\n△ACD ≅ △BCD | SSS\n∠ACD = ∠BCD | CPCTC",
    "linear_algebra/inverse-matrix.yaml": "A^-1 = [1 0; 0 1]",
    "parts/equation-then-value.yaml": "(a) x = 10\n(b) 100 - 20\n80",
    "program/temperature.yaml": "print(round((float(input()) - 32) * 5 / 9))",
    "proof/induction.yaml": "For n = 1 the sum is 1, and 1^2 = 1.",
    "short_answer/fair-test.yaml": "Give one group no fertiliser, and keep the light the same.",
    "teacher_marked/sketch-a-parabola.yaml": "It opens upwards.",
}


def freeze(folder: Path, stepmark: Installation) -> None:
    examples = example_problems()
    results = {}
    for name, answer in WORK.items():
        file = folder / "problems" / f"{Path(name).parent}.yaml"
        write(file, examples[name])
        results[file.name] = {"answer": answer, **frozen.marked(stepmark.gateway.stages, file, answer)}
    write(folder / "results.json", as_json(results))
    write(folder / "names.txt", "".join(f"{name}\n" for name in sorted(interfaces.all_names())))
    write(folder / "python.txt", "".join(f"{name}\n" for name in sorted(python_names.public_names())))
    write(folder / "course.json", as_json(teach(stepmark, [examples[name] for name in WORK])))
    store(folder, stepmark)
    buf = programs.program("buf", "buf")
    image = folder / "protos.binpb"
    subprocess.run([buf, "build", ROOT / "protos", "--exclude-source-info", "-o", image], check=True)


def teach(stepmark: Installation, sources: list[str]) -> dict[str, object]:
    """Gives what the LMS holds, and what the pages must still show."""
    campus = stepmark.campus(issuer=frozen.ISSUER)
    course = Course(stepmark, campus, *((source, 10) for source in sources))
    student = course.student(1)
    first, *others = [
        student.submit(answer, question=number) for number, answer in enumerate(WORK.values(), 1)
    ]
    course.student(2).submit("A sketch that waits for the teacher.", question=len(WORK))
    script_readers(stepmark, RIGHT)
    hand_in_photo(course.student(2), b"This stands in for a photo.\n")
    stepmark.settle()
    comment, reason = "Only a sign, so it costs less.", "I only miscopied."
    appeal = {"grade_revision": 1, "item": "f0", "reason": reason}
    student.post(f"/submissions/{first}/appeals", appeal).raise_for_status()
    course.teacher.decide(first, points_f0="10", comment=comment).raise_for_status()
    for suggested in others[-3:]:
        points = {f"points_c{criterion}": "1" for criterion in range(4)}
        course.teacher.decide(suggested, **points).raise_for_status()
    stepmark.settle()
    shown = {
        one.id: [f"{format_points(one.score)} / {format_points(one.max_score)}"]
        for one in stepmark.all(Submission)
        if one.shown_at
    }
    shown[first] += [comment, reason]
    # Left in the outbox, for the next release to mark.
    course.student(3).submit(RIGHT)
    link = campus.lms.activity(course.activity).custom
    return {"link": link, "shown": shown, "grade": campus.cell(course.activity).grade}


def store(folder: Path, stepmark: Installation) -> None:
    with stepmark.database.write() as session:
        for secrets in (AccessToken, Login, SignIn, SigningKey):
            session.execute(delete(secrets))
    with closing(sqlite3.connect(stepmark.settings.data_path("stepmark.sqlite"))) as database:
        write(folder / "database.sql", "".join(f"{statement}\n" for statement in database.iterdump()))
    blobs = stepmark.gateway.blobs
    write(
        folder / "files.json", as_json({key: blobs.get(key).decode() for key, _ in blobs.listing(Kind.FILE)})
    )
    back_up(stepmark.database, blobs, folder / "backup.tar")
    (folder / "backup.tar").chmod(0o644)


def as_json(value: object) -> str:
    return json.dumps(value, indent=1, ensure_ascii=False) + "\n"


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


if __name__ == "__main__":
    target = frozen.FOLDER / version("stepmark")
    if target.exists():
        raise SystemExit(f"{target} exists, and a release's record never changes. Raise the version first.")
    with TemporaryDirectory() as scratch:
        # Made from the defaults alone, so that a developer's own settings cannot point it at their data.
        settings = Settings.model_construct(data_dir=Path(scratch, "data"), encoder="none")
        with Installation(settings) as installation:
            freeze(Path(scratch, "record"), installation)
        shutil.move(Path(scratch, "record"), target)
