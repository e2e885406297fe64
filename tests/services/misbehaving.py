"""A subject whose lines do what they say. It stands in a module of its own so that workers can import it."""

import os
import signal
import time
from pathlib import Path

from stepmark.errors import BadInputError
from stepmark.marking.checks import Check, CheckedLine, Reading, Verdict


def act(text):
    if text == "spin":
        while True:
            pass
    if text == "hoard":
        bytearray(4 << 30)
    if text == "crash":
        raise KeyError("the student's own words")
    if text == "refuse":
        raise BadInputError("The problem is unusable.")
    if text == "wait":
        time.sleep(1)
    if text.startswith("die once ") and not (note := Path(text.removeprefix("die once "))).exists():
        note.touch()
        os.kill(os.getpid(), signal.SIGKILL)


def check(problem, lines, admit):
    checked = []
    for line in lines:
        admitted = admit(line.number)
        if admitted:
            act(line.text)
        checked.append(CheckedLine(Reading(line), Verdict.VALID if admitted else Verdict.UNDECIDED))
    return Check(tuple(checked))
