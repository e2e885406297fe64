"""A job's tests, inside the sandbox.

The report is lines of JSON. The first two are written before the student's code starts, and can be trusted.
The others, one for each test, cannot and need not be: they claim only what the program could have done.
"""

import builtins
import errno
import json
import os
import signal
import sys
import time
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from services.proof_check.sandbox.seccomp import NO_FILES, NO_NETWORK, NO_PROCESSES
from services.proof_check.sandbox.values import flatten

_ANSWER_FILE = "<answer>"
_MOST_TEXT = 300
# A fork costs more than most tests, so quick ones share a process. The service sends the rest again.
_SHARED_SECONDS = 0.1
_REFUSALS = {
    NO_FILES: "files",
    NO_NETWORK: "network",
    NO_PROCESSES: "processes",
    errno.EPERM: "system",
    errno.EFBIG: "output",
    errno.ENOMEM: "memory",
}

# Given back when memory runs out, so that this can still be reported.
_spare_memory = [bytes(4 << 20)]


class Trial:
    def __init__(self, report: int, job: dict[str, Any]) -> None:
        self._report = report
        self._job = job
        self._stdout = sys.stdout
        self._prompts: list[tuple[int, int]] = []
        self._output_from = 0
        self._in_call = False

    def write(self, **fields: object) -> None:
        unsent = json.dumps(fields).encode() + b"\n"
        while unsent:
            unsent = unsent[os.write(self._report, unsent) :]

    def run(self) -> NoReturn:
        vars(builtins).update(exit=sys.exit, quit=sys.exit, input=self._input)
        vars(time).update(sleep=self._sleep)
        program = None
        for call in self._job["calls"]:
            # A script's `if __name__ == "__main__"` part is for a person, not for a test of its functions.
            module = ModuleType("answer" if call else "__main__")
            sys.modules[module.__name__] = module
            self._set_up(vars(module))
            program = program or self._compiled()
            self._test(program, call, vars(module))
            if time.process_time() > _SHARED_SECONDS or sys.stdout is not self._stdout or sys.stdout.closed:
                break
        os._exit(0)

    def _set_up(self, names: dict[str, object]) -> None:
        self._prompts, self._in_call = [], False
        signal.signal(signal.SIGPROF, self._out_of_time)
        signal.setitimer(signal.ITIMER_PROF, self._job["seconds"])
        try:
            exec(compile(self._job["setup"], "<setup>", "exec"), names)  # noqa: S102
        except BaseException as error:  # noqa: BLE001 - the teacher is told
            self.write(setup_failed=f"{type(error).__name__}: {_text(error)}")
            os._exit(0)

    def _compiled(self) -> CodeType:
        """Compiling is confined too, since a few nested `finally` blocks can take gigabytes."""
        self.write(started=True)
        try:
            program: CodeType = compile(self._job["code"], _ANSWER_FILE, "exec")
        except SyntaxError as error:
            self.write(unreadable=error.msg, line=error.lineno)
            os._exit(0)
        self.write(compiled=True)
        return program

    def _test(self, program: CodeType, call: str, names: dict[str, object]) -> None:
        try:
            self._output_from = self._printed()
            exec(program, names)  # noqa: S102
            if call:
                self._output_from, self._in_call = self._printed(), True
            self._end("finished", value=flatten(eval(call or "None", names)))  # noqa: S307
        except BaseException as error:  # noqa: BLE001 - the student is told
            _spare_memory.clear()
            self._fail(error)

    def _input(self, prompt: object = "") -> str:
        start = self._printed()
        sys.stdout.write(str(prompt))
        line: str = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        if start < (end := self._printed()):
            self._prompts.append((start, end))
        return line.removesuffix("\n")

    def _sleep(self, seconds: float) -> None:
        """Is charged without waiting, so the mark does not depend on a real clock."""
        left = signal.getitimer(signal.ITIMER_PROF)[0] - max(seconds, 0)
        if left <= 0:
            self._out_of_time(0, sys._getframe())
        signal.setitimer(signal.ITIMER_PROF, left)

    def _printed(self) -> int:
        if not self._stdout.closed:
            self._stdout.flush()
        return os.lseek(1, 0, os.SEEK_CUR)

    def _out_of_time(self, _signal: int, frame: FrameType | None) -> NoReturn:
        while frame and frame.f_code.co_filename != _ANSWER_FILE:
            frame = frame.f_back
        self._end("time", line=frame and frame.f_lineno)
        os._exit(0)

    def _fail(self, error: BaseException) -> None:
        line, trace = None, error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == _ANSWER_FILE:
                line = trace.tb_lineno
            trace = trace.tb_next
        names = [kind.__name__ for kind in type(error).__mro__]
        self._end(_ending(error), line=line, error=names, detail=_text(error))
        if isinstance(error, MemoryError):
            os._exit(0)

    def _end(self, ending: str, **fields: object) -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)
        try:
            output = self._output_from, self._printed()
        except OSError:  # Too much of it, which the service sees for itself.
            output = 0, 0
        self.write(ending=ending, in_call=self._in_call, output=output, prompts=self._prompts, **fields)


def _ending(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "exit" if error.code else "early_exit"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RuntimeError) and "start new thread" in _text(error):
        return "processes"
    if isinstance(error, OSError) and error.errno:
        # A missing file is told like any other, since no file can be opened.
        named = "network" if type(error).__name__ == "gaierror" else "files" if error.filename else "error"
        return _REFUSALS.get(error.errno, named)
    return "error"


def _text(error: BaseException) -> str:
    try:
        return str(error)[:_MOST_TEXT]
    except Exception:  # noqa: BLE001 - a student's own `__str__`
        return ""
