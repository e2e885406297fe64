"""Starts every role but web, each within this process."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial

import grpc

from lti_gateway.lti.paths import LAUNCH_PATH
from lti_gateway.passback.dispatcher import Dispatcher
from lti_gateway.scheduler import run_scheduler
from lti_gateway.submissions.recorder import recorder
from lti_gateway.submissions.relay import run_relay
from services.feedback.rpc import FeedbackServicer
from services.feedback.service import FeedbackService
from services.pipeline.worker import pipeline_workers
from services.proof_check.guard import Guard
from services.proof_check.rpc import ProofCheckServicer
from services.proof_check.service import ProofCheckService
from services.rubric_scoring.rpc import RubricScoringServicer
from services.rubric_scoring.service import RubricScoringService
from services.transcription.rpc import TranscriptionServicer
from services.transcription.service import TranscriptionService
from stepmark.errors import OutageError
from stepmark.runtime.rpc.security import Security
from stepmark.runtime.rpc.server import serving
from stepmark.runtime.settings import Settings
from stepmark_cli.serving.names import Role
from stepmark_cli.serving.parts import Parts


def running(role: Role, parts: Parts, stop: threading.Event) -> AbstractContextManager[None]:
    settings = parts.settings
    serve = partial(_serving, settings)
    starters: dict[Role, Callable[[], AbstractContextManager[None]]] = {
        Role.RELAY: lambda: _looping(partial(run_relay, parts.database, parts.broker), stop),
        Role.RECORDER: lambda: _looping(recorder(parts.database, parts.broker).run, stop),
        Role.PASSBACK: lambda: _looping(
            Dispatcher(parts.database, settings.base_url + LAUNCH_PATH).run, stop
        ),
        Role.SCHEDULER: lambda: _looping(partial(run_scheduler, parts.database, parts.files, settings), stop),
        Role.PIPELINE: lambda: _pipeline(parts, stop),
        Role.TRANSCRIPTION: lambda: serve(
            settings.transcription_address,
            "TranscriptionService",
            TranscriptionServicer(TranscriptionService(parts.resources)).register,
        ),
        Role.PROOF_CHECK: lambda: _proof_check(settings),
        Role.RUBRIC_SCORING: lambda: serve(
            settings.rubric_scoring_address,
            "RubricScoringService",
            RubricScoringServicer(RubricScoringService(parts.resources)).register,
        ),
        Role.FEEDBACK: lambda: serve(
            settings.feedback_address, "FeedbackService", FeedbackServicer(FeedbackService()).register
        ),
    }
    return starters[role]()


def _serving(
    settings: Settings, address: str, name: str, register: Callable[[grpc.Server], None]
) -> AbstractContextManager[None]:
    return serving(address, name, register, Security.of(settings), settings.drain_seconds)


@contextmanager
def _looping(loop: Callable[[threading.Event], None], stop: threading.Event) -> Iterator[None]:
    died = threading.Event()

    def run() -> None:
        try:
            loop(stop)
        finally:
            # Better that the whole process ends and is restarted than that it seems well without this role.
            if not stop.is_set():
                died.set()
                stop.set()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
    if died.is_set():
        raise OutageError("A role ended unexpectedly; the log says where.")


@contextmanager
def _pipeline(parts: Parts, stop: threading.Event) -> Iterator[None]:
    with ExitStack() as workers:
        for worker in pipeline_workers(parts.broker, parts.stages, parts.files):
            workers.enter_context(_looping(worker.run, stop))
        yield


@contextmanager
def _proof_check(settings: Settings) -> Iterator[None]:
    with (
        closing(Guard(settings.proof_check_workers, start_method="spawn")) as guard,
        _serving(
            settings,
            settings.proof_check_address,
            "ProofCheckService",
            ProofCheckServicer(ProofCheckService(guard)).register,
        ),
    ):
        yield
