import subprocess
import sys

IMPORTED_WHILE_WATCHING = """
import multiprocessing.process, os, signal, sys
from stepmark_cli.serving import web
ended, other = os.pipe()
os.close(other)
multiprocessing.process._parent_process = multiprocessing.process._ParentProcess("parent", 1, ended)
signal.signal(signal.SIGQUIT, lambda *_: print("told to quit"))
before = set(sys.modules)
web._end_with_parent()
print(sorted(set(sys.modules) - before))
"""


def test_the_thread_that_watches_the_parent_holds_no_import_lock_for_a_worker_to_inherit():
    printed = subprocess.check_output([sys.executable, "-c", IMPORTED_WHILE_WATCHING], text=True)
    assert printed.splitlines() == ["told to quit", "[]"]
