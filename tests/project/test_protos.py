import subprocess
import sys
from pathlib import Path

from tests.support import programs

ROOT = Path(__file__).parents[2]


def stubs(folder):
    return {path.name: path.read_text() for path in (folder / "stepmark" / "v1").glob("*_pb2*")}


def test_the_stubs_are_those_that_the_protos_generate(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools" / "generate_stubs.py", tmp_path], check=True)
    assert stubs(tmp_path)
    assert stubs(ROOT) == stubs(tmp_path), "run `make stubs`"


def test_the_protos_pass_buf_lint():
    buf = programs.or_skip(programs.program, "buf", "buf")
    ran = subprocess.run([buf, "lint", ROOT / "protos"], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout + ran.stderr) == (0, "")
