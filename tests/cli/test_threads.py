import os
import subprocess
import sys

THREADS_AFTER_A_COMMAND = """
import contextlib, sys
from stepmark_cli.main import main
sys.argv = ["stepmark", "--version"]
with contextlib.suppress(SystemExit):
    main()
import scipy.linalg, threadpoolctl
print({pool["num_threads"] for pool in threadpoolctl.threadpool_info()})
"""


def test_a_command_multiplies_matrices_on_one_core():
    unset = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    printed = subprocess.check_output([sys.executable, "-c", THREADS_AFTER_A_COMMAND], env=unset, text=True)
    assert printed.splitlines()[-1] == "{1}"
