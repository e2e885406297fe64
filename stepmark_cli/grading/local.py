"""The four services, in this process."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from services.feedback.service import FeedbackService
from services.proof_check.guard import Guard
from services.proof_check.service import ProofCheckService
from services.rubric_scoring.service import RubricScoringService
from services.transcription.service import TranscriptionService
from stepmark.marking.answers import MAX_ANSWER_BYTES
from stepmark.marking.stages import Stages
from stepmark.text import read_bytes


@contextmanager
def local_stages() -> Iterator[Stages]:
    """Here an answer's `file` is a path."""
    with closing(Guard(workers=1, start_method="fork")) as guard:
        yield Stages(
            TranscriptionService(lambda path: read_bytes(Path(path), MAX_ANSWER_BYTES)),
            ProofCheckService(guard),
            RubricScoringService(),
            FeedbackService(),
        )
