"""The gateway and practice LMSs on loopback, with the background roles run step by step."""

import threading
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from fractions import Fraction
from functools import cache
from tempfile import TemporaryDirectory

from sqlalchemy import select, update
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from lti_gateway.app import create_app
from lti_gateway.assignments.library import store_problem, store_set
from lti_gateway.assignments.policy import Policy
from lti_gateway.clock import now
from lti_gateway.gateway import Gateway
from lti_gateway.lti.deep_linking import problem_link
from lti_gateway.lti.tool_keys import new_private_pem
from lti_gateway.native.collector import Collector
from lti_gateway.passback.dispatcher import Dispatcher
from lti_gateway.recorder import recorder
from lti_gateway.scheduler import follow_up
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Assignment, Family, HandIn, Platform, Question, SigningKey, Standing
from lti_gateway.submissions.relay import relay_waiting
from lti_gateway.web.context import EXTENSION
from services.feedback.service import FeedbackService
from services.pipeline.worker import pipeline_workers
from services.proof_check.service import ProofCheckService
from services.proof_check.subject import admit_all
from services.rubric_scoring.service import RubricScoringService
from services.transcription.service import TranscriptionService
from stepmark.marking.stages import Stages
from stepmark.runtime.events import open_broker
from stepmark.runtime.resources import Resources
from stepmark.runtime.settings import Settings
from stepmark_cli.demo.lms.app import create_lms
from stepmark_cli.demo.lms.records import COURSE, Lms
from stepmark_cli.demo.setup import add_activity, connect
from stepmark_cli.examples import example_problems
from tests.support.people import PROBLEM, Person
from tests.support.processes import free_port


class Unguarded:
    """Runs checks in the calling thread, since these tests are not about the guard."""

    def run(self, work, barred=frozenset()):
        return work(admit_all)


@cache
def key_named(name):
    return new_private_pem()


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        settings = Settings(data_dir=folder)
        with closing(Database(settings)) as database:
            database.migrate()
        return settings.data_path("stepmark.sqlite").read_bytes()


# Compiling routes, templates and SQL would take most of each test's time, so the tests pass them on.
_idle_apps = []
_compiled_sql = {}


@contextmanager
def _app_for(gateway):
    app = _idle_apps.pop() if _idle_apps else create_app(gateway)
    app.extensions = {EXTENSION: gateway}
    yield app
    _idle_apps.append(app)


def _reuse_compiled_sql(database):
    for engine in (database._engine, database._reader, database._writer):
        first = _compiled_sql.setdefault(engine.name, (engine.dialect, engine._compiled_cache))
        engine.dialect, engine._compiled_cache = first


@contextmanager
def serving(app, port):
    server = make_server("127.0.0.1", port, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()


class Campus:
    """One practice LMS. `interfere(request, proceed)` may answer a request in its place."""

    def __init__(self, folder, family, issuer=None):
        self.port = free_port()
        url = f"http://127.0.0.1:{self.port}/lms"
        self.lms = Lms(folder / f"lms-{self.port}.sqlite", url, issuer or url, Family(family))
        self.lms.__dict__["private_pem"] = key_named(family)
        self.site = create_lms(self.lms)
        self._app = DispatcherMiddleware(Response(status=404), {"/lms": self.site})
        self.interfere = lambda request, proceed: proceed()
        self.requests = []
        self.platform = None

    def __call__(self, environ, start_response):
        request = Request(environ, shallow=True)
        self.requests.append(request)
        answer = self.interfere(request, lambda: Response.from_app(self._app, environ, buffered=True))
        return answer(environ, start_response)

    def count(self, path_end):
        return sum(request.path.endswith(path_end) for request in self.requests)

    def answer_next(self, path_end, *answers):
        """Each answer is a response, or a function of the one that the LMS gave after doing the work."""
        waiting = list(answers)

        def interfere(request, proceed):
            if not (waiting and request.path.endswith(path_end)):
                return proceed()
            answer = waiting.pop(0)
            return answer if isinstance(answer, Response) else answer(proceed())

        self.interfere = interfere

    def person(self, name, activity=None):
        self.lms.people.setdefault(name, name.title())
        person = Person(name, self.lms.url)
        if activity:
            reply = person.open(activity)
            assert reply.ok, reply.text
        return person

    def cell(self, activity, student="student-1"):
        return self.lms.cells(activity).get(student)

    def change(self, activity, **changes):
        changed = self.lms.activity(activity)
        vars(changed).update(changes)
        self.lms.save_activity(activity, changed)


class Installation(ExitStack):
    def __init__(self, settings):
        super().__init__()
        self.settings, port = settings, free_port()
        self.url = f"http://localhost:{port}"
        if settings.database_url is None:
            settings.data_path("stepmark.sqlite").write_bytes(_empty_database())
        self.database = self.enter_context(closing(Database(settings)))
        if settings.database_url:
            self.database.migrate()
        else:
            _reuse_compiled_sql(self.database)
        self.add(SigningKey(id=1, private_pem=key_named("tool"), signs_from=now()))
        self.broker = self.enter_context(closing(open_broker(settings)))
        resources = Resources(settings)
        checker = ProofCheckService(Unguarded())
        stages = Stages(
            TranscriptionService(resources), checker, RubricScoringService(resources), FeedbackService()
        )
        self.gateway = Gateway(
            self.url, self.database, resources.files, stages, example_problems(), settings=settings
        )
        self.app = self.enter_context(_app_for(self.gateway))
        self.enter_context(serving(self.app, port))
        self.subscriptions = [
            *pipeline_workers(self.broker, stages, resources.files),
            recorder(self.database, self.broker),
        ]
        self.dispatcher = Dispatcher(self.database, self.gateway.launch_url)

    def campus(self, family="canvas", connected=True, **options):
        campus = Campus(self.settings.data_dir, family, **options)
        self.enter_context(serving(campus, campus.port))
        if connected:
            campus.platform = connect(self.database, campus.lms, self.url)
        return campus

    def activity(self, campus, source=PROBLEM):
        return add_activity(self.database, campus.platform, campus.lms, source, "Tests")

    def sheet(self, campus, *weighted, **policy):
        """An activity of several problems, each given as its source and its weight."""
        with self.database.write() as session:
            problems = [
                (store_problem(session, text, campus.platform.id), Fraction(n)) for text, n in weighted
            ]
            stored = store_set(session, problems, Policy(**policy))
        most = sum(weight for _, weight in problems)
        link = problem_link(campus.platform, self.gateway.launch_url, stored.id, "A sheet", most)
        return campus.lms.add_activity(COURSE, link, "Tests")

    def edit(self, source, question=1):
        """Sets the next version of a question's problem."""
        with self.database.write() as session:
            edited = session.get(Question, question)
            old = edited.problem
            edited.problem_id = store_problem(session, source, old.platform_id, after=old).id

    def mark(self):
        """Relays, marks and records all that is waiting."""
        while follow_up(self.database, self.gateway.blobs) or relay_waiting(self.database, self.broker):
            for subscription in self.subscriptions:
                self._drain(subscription)
        for subscription in self.subscriptions:
            self._drain(subscription)

    def _drain(self, subscription):
        with closing(self.broker.consumer(list(subscription.handlers), subscription.group)) as consumer:
            while events := consumer.poll(0):
                for event in subscription.handle_batches(events):
                    subscription.handle(event, last_try=False)
                consumer.commit()

    def deliver(self):
        for platform in self.all(Platform):
            self.dispatcher.send_all_due(platform.id, threading.Event())

    def collect(self):
        """Polls, fetches and reports as if every wait had run out."""
        with self.database.write() as session:
            for due in (Assignment.poll_at, HandIn.next_try_at):
                session.execute(update(due.class_).where(due.is_not(None)).values({due: now()}))
            session.execute(update(Platform).values(paused_until=None))
        for platform in self.all(Platform):
            Collector(self.database, self.gateway.blobs).collect_all_due(platform.id, threading.Event())

    def settle(self):
        self.mark()
        self.deliver()

    def after_waiting(self):
        """Delivers as if every pause and backoff had run out."""
        with self.database.write() as session:
            waiting = update(Standing).where(Standing.next_try_at.is_not(None))
            session.execute(waiting.values(next_try_at=now() - timedelta(seconds=1)))
            session.execute(update(Platform).values(paused_until=None))
        self.deliver()

    def all(self, table):
        with self.database.read() as session:
            return session.scalars(select(table)).all()

    def add(self, row):
        with self.database.write() as session:
            session.add(row)

    def set(self, table, **values):
        with self.database.write() as session:
            session.execute(update(table).values(**values))
