"""Calls are spread over a service's replicas, and outlive any one of them."""

import signal
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from stepmark.errors import OutageError, ServiceDiedError
from stepmark.runtime.rpc import server
from tests.links.echo import Caller, replica
from tests.support.certificates import Authority
from tests.support.names import name_server
from tests.support.processes import Process, eventually, free_port, listening

HOSTS = ["127.0.0.1", "127.0.0.2"]
NAME = "echo.cluster.test"


@pytest.fixture
def names():
    with name_server() as names:
        names.hosts[NAME] = HOSTS
        yield names


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def pair(port):
    return [f"{host}:{port}" for host in HOSTS]


@pytest.fixture(params=["a list", "a name"])
def both(request, names, port, pair):
    return ", ".join(pair) if request.param == "a list" else names.target(f"{NAME}:{port}")


def test_calls_are_shared_evenly_and_under_mutual_tls(both, pair, tmp_path):
    secure = {"grpc_security": "mutual", **Authority(tmp_path).settings("grpc", NAME, *HOSTS)}
    with replica(pair[0], **secure), replica(pair[1], **secure):
        caller = Caller(both, **secure)
        eventually(lambda: {caller.who(), caller.who()} == set(pair))
        assert Counter(caller.who() for _ in range(20)) == dict.fromkeys(pair, 10)


def test_no_call_fails_when_a_replica_is_killed_in_the_middle_of_one(both, pair, port, tmp_path):
    command = [sys.executable, "-m", "tests.links.echo", pair[0]]
    doomed = Process(command, tmp_path / "log", lambda: listening(port), cwd=Path(__file__).parents[2])
    caller = Caller(both)
    with replica(pair[1]):
        try:
            doomed.start()
            eventually(lambda: caller.who() == pair[1] and doomed.running.poll() == -signal.SIGKILL)
        finally:
            doomed.kill()
        assert {caller.who() for _ in range(10)} == {pair[1]}
        with replica(pair[0]):
            eventually(lambda: caller.who() == pair[0], what="its successor to be used")


def test_a_service_that_dies_under_a_call_is_told_from_one_that_is_down(pair, port, tmp_path):
    command = [sys.executable, "-m", "tests.links.echo", pair[0]]
    doomed = Process(command, tmp_path / "log", lambda: listening(port), cwd=Path(__file__).parents[2])
    caller = Caller(pair[0])
    try:
        doomed.start()
        with pytest.raises(ServiceDiedError, match="ended in the middle of a call"):
            caller.who()
    finally:
        doomed.kill()
    with pytest.raises(OutageError, match="is not listening"):
        caller.who()


def test_a_replica_added_to_the_name_is_found(names, port, pair, monkeypatch):
    monkeypatch.setattr(server, "CONNECTION_AGE_MS", 300)
    names.hosts[NAME] = HOSTS[:1]
    with replica(pair[0]), replica(pair[1]):
        caller = Caller(names.target(f"{NAME}:{port}"))
        assert caller.who() == pair[0]
        names.hosts[NAME] = HOSTS
        eventually(lambda: caller.who() == pair[1])


def test_a_call_may_outlast_its_connection(pair, monkeypatch):
    monkeypatch.setattr(server, "CONNECTION_AGE_MS", 100)
    calls, finish = [], threading.Event()

    def slow():
        calls.append(1)
        finish.wait(60)
        return "done"

    with replica(pair[0], slow), ThreadPoolExecutor() as pool:
        answer = pool.submit(Caller(pair[0]).who)
        eventually(lambda: calls)
        threading.Timer(0.5, finish.set).start()
        assert (answer.result(), len(calls)) == ("done", 1)


def test_an_outage_that_the_service_reports_is_passed_on_and_not_tried_again(pair):
    calls = []

    def without_its_model():
        calls.append(1)
        raise OutageError("The model server does not answer.")

    with (
        replica(pair[0], without_its_model),
        replica(pair[1], without_its_model),
        pytest.raises(OutageError, match="says: The model server does not answer"),
    ):
        Caller(",".join(pair)).who()
    assert len(calls) == 1


def test_with_no_replica_left_it_is_an_outage(both):
    with pytest.raises(OutageError, match="is not listening"):
        Caller(both).who()


def test_an_unknown_name_is_an_outage(names):
    with pytest.raises(OutageError, match="cannot be found by that name"):
        Caller(names.target("other.cluster.test:7402")).who()
