from threading import Event

from flask import Flask

from stepmark.errors import OutageError
from stepmark.runtime.health import health_routes


def readiness(probes):
    app = Flask(__name__)
    app.register_blueprint(health_routes(probes, vital=["database"]))
    reply = app.test_client().get("/readyz")
    return reply.status_code, reply.json["checks"]


def down():
    raise OutageError("down")


def test_a_vital_dependency_decides_readiness():
    assert readiness({"database": down}) == (503, {"database": "down"})


def test_readiness_does_not_wait_for_another_dependency_that_hangs():
    release = Event()
    assert readiness({"database": lambda: None, "broker": release.wait}) == (
        200,
        {"database": "up", "broker": "unknown"},
    )
    release.set()
