"""A class hands in at once: the time from the first request to the last grade in the gradebook.

    make benchmark NAME=rush
    make benchmark NAME=rush ARGS="--students 1000 10000 1000"
    make benchmark NAME=rush ARGS="--embedded"
    make benchmark NAME=rush ARGS="--proofs 40"

Everything runs on this machine: Kafka, PostgreSQL, each role as a process, the LMS and the students.
Students launch and read their page before the clock starts. Several classes hand in one after another.
The peer is SymPy alone on the first class's lines.
"""

import argparse
import gc
import json
import logging
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread

import psutil

from tests.support import servers
from tests.support.audit import audit, query
from tests.support.commands import Deployment
from tests.support.crowd import Crowd
from tests.support.model_server import ModelServer, Status
from tests.support.processes import eventually

CLIENTS = 50
WARM_UP = 12
MODEL_SECONDS = 20
PROOF = Path(__file__).parents[1] / "examples/proof/inequality.yaml"
# As under one systemd unit. Linux shares time equally between sessions, whatever their priorities.
ONE_SESSION = {"start_new_session": False, "process_group": 0}
_LOOK_SECONDS = 0.1
_WEIGH_SECONDS = 5


class Meter:
    """Processor time and memory of each part, with its children."""

    def __init__(self, parts):
        self._roots = {name: psutil.Process(part.running.pid) for name, part in parts.items()}
        self._families = {}
        self._kafka = [part.log.parent for part in parts.values() if isinstance(part, servers.Kafka)]

    def processor_seconds(self):
        self._families = {name: [root, *root.children(recursive=True)] for name, root in self._roots.items()}
        used = {
            name: _total(family, lambda one: sum(one.cpu_times()[:4]))
            for name, family in self._families.items()
        }
        return used | {"the LMS and the students": time.process_time()}

    @contextmanager
    def pricing(self, what, count):
        """Leaves out the LMS and the students."""
        before = self.processor_seconds()
        yield
        after = self.processor_seconds()
        spent = sum(after[name] - before[name] for name in self._roots)
        print(f"{what}: {spent / count * 1000:.1f} processor ms")

    def broker_bytes(self):
        return sum(file.stat().st_size for folder in self._kafka for file in folder.glob("data/*/*.log"))

    def megabytes(self):
        """Resident, of Stepmark's own processes."""
        own = [one for name, family in self._families.items() if name.islower() for one in family]
        return round(_total(own, lambda one: one.memory_info().rss) / 1e6)


def _total(processes, measure):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


@contextmanager
def installation(embedded, **settings):
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        kinds = () if embedded else (servers.Kafka, servers.PostgreSQL)
        stores = {kind.__name__: running.enter_context(servers.running(kind)) for kind in kinds}
        for store in stores.values():
            settings |= store.fresh_settings()
        stepmark = running.enter_context(Deployment(folder, settings, apart=not embedded, **ONE_SESSION))
        yield stepmark, Meter((stepmark.roles if stores else {"stepmark": stepmark.roles["web"]}) | stores)


def fixed_work_microseconds():
    """A shared machine's speed drifts from minute to minute. This shows by how much."""
    began = time.thread_time()
    sorted(map(str, range(2000)))
    return (time.thread_time() - began) * 1e6


def time_rush(stepmark, meter, crowd):
    """Seconds until the LMS has every grade, and the memory and the machine's pace on the way."""
    graded = f"SELECT count(*) FROM cells WHERE activity = {crowd.activity}"
    # What the launches left in this process must not slow the students or the LMS.
    stepmark.campus.requests = deque(maxlen=0)
    gc.collect()
    gc.freeze()
    students = Thread(target=crowd.rush, args=(CLIENTS,))
    memory, paces, began = [meter.megabytes()], [], time.perf_counter()
    students.start()
    while query(stepmark.campus.lms.path, graded)[0][0] < len(crowd.students):
        assert students.is_alive() or len(crowd.receipts) == len(crowd.students)
        assert time.perf_counter() - began < 120 + len(crowd.students) / 5, "a grade never came"
        time.sleep(_LOOK_SECONDS)
        paces.append(fixed_work_microseconds())
        if time.perf_counter() - began > _WEIGH_SECONDS * len(memory):
            memory.append(meter.megabytes())
    seconds = time.perf_counter() - began
    students.join()
    return seconds, [*memory, meter.megabytes()], statistics.fmean(paces)


def time_sympy(receipts):
    """The first answer only warms it up. Unlike students, SymPy needs every `*`."""
    work = [re.sub(r"(\d)([x(])", r"\1*\2", one.answer).splitlines() for one in [receipts[-1], *receipts]]
    command = [sys.executable, Path(__file__).with_name("sympy_peer.py")]
    ran = subprocess.run(command, input=json.dumps(work), capture_output=True, text=True, check=True)
    return sum(json.loads(ran.stdout)[1:])


def stored_bytes(stepmark):
    if stepmark.settings.database_url:
        return query(stepmark.tables, "SELECT pg_database_size(current_database())")[0][0]
    return query(stepmark.tables, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[
        0
    ][0]


def measure(stepmark, meter, crowd):
    size, stored, before = len(crowd.students), stored_bytes(stepmark), meter.processor_seconds()
    queued = meter.broker_bytes()
    seconds, memory, pace = time_rush(stepmark, meter, crowd)
    used = {name: after - before[name] for name, after in meter.processor_seconds().items()}
    waits = statistics.quantiles([one.seconds for one in crowd.receipts], n=100, method="inclusive")
    print(f"{size:,} submissions, first request to last grade: {seconds:.1f} s")
    print(f"Acknowledged at {CLIENTS} clients: p50 {waits[49] * 1000:.0f} ms, p99 {waits[98] * 1000:.0f} ms")
    print(f"A fixed piece of work took, meanwhile: {pace:.0f} processor µs")
    print(f"Sent more than once: {sum(one.tries > 1 for one in crowd.receipts)}")
    print(f"Different problems: {len({one.answer.splitlines()[0] for one in crowd.receipts}):,}")
    print(f"Stepmark's resident MB, every {_WEIGH_SECONDS} s: {' '.join(map(str, memory))}")
    print(f"Database bytes a submission: {(stored_bytes(stepmark) - stored) / size:,.0f}")
    print(f"Kafka bytes a submission: {(meter.broker_bytes() - queued) / size:,.0f}")
    for name, spent in (used | {"all": sum(used.values())}).items():
        print(f"  {name:<26}{spent:7.1f} processor s {spent / size * 1000:6.1f} ms a submission")
    faults = audit(crowd.receipts, stepmark.tables, stepmark.campus.lms.path, crowd.activity)
    print(f"Audit: {len(faults)} faults", *faults[:5], sep="\n", flush=True)
    return seconds, faults


def price_typing(meter, students):
    for path in ("/preview", "/draft"):
        with meter.pricing(f"A {path[1:]}", len(students)):
            for student in students:
                student.post(path, student.solve()[0])


def slow_reply(_asked):
    """Only its slowness matters."""
    time.sleep(MODEL_SECONDS)
    return Status(400)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=int, nargs="+", default=[1000])
    parser.add_argument("--embedded", action="store_true", help="one command, on SQLite")
    parser.add_argument("--proofs", type=int, default=0, help="handed in first, for a slow model to mark")
    parser.add_argument("--no-peer", action="store_true")
    asked = parser.parse_args()
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with ExitStack() as running:
        model = running.enter_context(ModelServer(slow_reply))
        settings = {"model_url": model.url, "model": "scripted"} if asked.proofs else {}
        stepmark, meter = running.enter_context(installation(asked.embedded, **settings))
        time_rush(stepmark, meter, Crowd(stepmark, WARM_UP))
        with meter.pricing("A launch and its page", sum(asked.students)):
            crowds = [Crowd(stepmark, size) for size in asked.students]
        if asked.proofs:
            Crowd(stepmark, asked.proofs, PROOF.read_text()).rush(answer=lambda one: f"I am {one.name}.")
            eventually(lambda: model.requests, what="the first call to the model")
        times, faults = zip(*(measure(stepmark, meter, crowd) for crowd in crowds), strict=True)
        if asked.proofs:
            ((waiting,),) = query(stepmark.tables, "SELECT count(*) FROM submissions WHERE revision = 0")
            print(f"Model calls begun: {len(model.requests)}; proofs still being marked: {waiting}")
        else:
            price_typing(meter, crowds[0].students[:200])
    if not asked.no_peer:
        peer = time_sympy(crowds[0].receipts)
        print(f"SymPy alone: {peer:.1f} s. The whole path took {times[0] / peer:.2f} of that.")
    sys.exit("The audit failed." if any(faults) else 0)


if __name__ == "__main__":
    main()
