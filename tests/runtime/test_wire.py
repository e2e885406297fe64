"""What crosses gRPC arrives as it left."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import is_dataclass
from fractions import Fraction
from threading import Event
from typing import get_args, get_origin, get_type_hints

import grpc
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from services.feedback.service import FeedbackService
from services.proof_check.service import ProofCheckService
from stepmark.errors import BadInputError, OutageError
from stepmark.marking.answers import Answer
from stepmark.marking.checks import Check, Preview
from stepmark.marking.grade import Grade
from stepmark.marking.marks import Marks
from stepmark.marking.stages import mark
from stepmark.problems.faults import Validation
from stepmark.problems.files import ProblemFile
from stepmark.runtime.settings import Settings
from stepmark.runtime.wire import decode, decode_problem, encode, encode_problem
from stepmark.v1 import marking_pb2, proof_check_pb2
from stepmark_cli.examples import example_problems
from stepmark_cli.serving.names import SERVICES
from stepmark_cli.serving.parts import Parts
from stepmark_cli.serving.roles import running
from tests.support.people import PROBLEM, SIGN_SLIP
from tests.support.processes import eventually, free_port

LINEAR = ProblemFile.parse(PROBLEM, "problem").variant()


def filled(kind):
    """A strategy that gives every field a value, those with defaults too."""
    arguments = get_args(kind)
    if is_dataclass(kind):
        return st.builds(kind, **{name: filled(hint) for name, hint in get_type_hints(kind).items()})
    if get_origin(kind) is tuple:
        return st.lists(filled(arguments[0]), max_size=2).map(tuple)
    if get_origin(kind) is Mapping:
        return st.dictionaries(filled(str), filled(str), max_size=2)
    if arguments:
        return st.none() | filled(arguments[0])
    plain = {int: st.integers(0, 999), float: st.floats(allow_nan=False), str: st.text(max_size=3)}
    return plain[kind] if kind in plain else st.from_type(kind)


@pytest.mark.parametrize(
    ("kind", "proto"),
    [
        (Grade, marking_pb2.Grade),
        (Preview, proof_check_pb2.Preview),
        (Validation, proof_check_pb2.Validation),
    ],
)
@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_every_field_survives_its_proto(kind, proto, data):
    value = data.draw(filled(kind))
    assert decode(kind, proto.FromString(proto(**encode(value)).SerializeToString())) == value


@pytest.mark.parametrize("name", example_problems())
def test_every_example_problem_survives(name):
    problem = ProblemFile.parse(example_problems()[name], name).variant("0")
    assert decode_problem(encode_problem(problem).json) == problem


@pytest.fixture
def parts(tmp_path):
    addresses = {f"{role.name.lower()}_address": f"127.0.0.1:{free_port()}" for role in SERVICES}
    return Parts(Settings(data_dir=tmp_path, **addresses))


@pytest.fixture
def stages(parts):
    with ExitStack() as services:
        for role in SERVICES:
            services.enter_context(running(role, parts, Event()))
        yield parts.stages


def test_the_four_services_mark_an_answer_and_name_bad_input(stages):
    assert mark(stages, LINEAR, Answer(SIGN_SLIP)).marks.score == 75
    assert stages.proof_check.validate(LINEAR.model_copy(update={"start": "x = )"})).faults[0].key == "start"
    with pytest.raises(BadInputError, match="501 lines"):
        mark(stages, LINEAR, Answer("x = 7\n" * 501))


def test_a_fault_in_a_service_is_no_outage_and_quotes_nothing(stages, monkeypatch):
    monkeypatch.setattr(FeedbackService, "compose", lambda *arguments: int("private words"))
    with pytest.raises(grpc.RpcError) as failure:
        stages.feedback.compose(LINEAR, Check(()), Marks(None, Fraction(1), needs_review=True))
    assert failure.value.details().startswith("ValueError at ")
    assert "private" not in failure.value.details()


def test_a_service_that_is_not_there_is_an_outage(parts):
    with pytest.raises(OutageError, match="transcription service"):
        mark(parts.stages, LINEAR, Answer("x = 7"))


def test_a_hung_checker_holds_only_a_few_of_a_pages_threads(stages, monkeypatch):
    release, waiting = Event(), []

    def hang(*arguments):
        waiting.append(True)
        release.wait()
        return Preview((), ())

    monkeypatch.setattr(ProofCheckService, "preview", hang)
    with ThreadPoolExecutor(6) as pool:
        try:
            held = [pool.submit(stages.proof_check.preview, LINEAR, ()) for _ in range(6)]
            eventually(lambda: len(waiting) == 6)
            with pytest.raises(OutageError, match="too busy"):
                stages.proof_check.preview(LINEAR, ())
        finally:
            release.set()
    assert [call.result() for call in held] == [Preview((), ())] * 6
