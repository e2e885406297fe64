"""Writes the gRPC stubs for protos/ into stepmark/v1, or under the folder given."""

import os
import sys
import sysconfig
from pathlib import Path

from grpc_tools import protoc

ROOT = Path(__file__).parent.parent


def generate(out: Path) -> int:
    # protoc looks for the mypy plugins on PATH.
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    protos = sorted(map(str, (ROOT / "protos").rglob("*.proto")))
    outputs = [f"--python_out={out}", f"--grpc_python_out={out}"]
    types = [f"--mypy_out=quiet:{out}", f"--mypy_grpc_out=quiet,only_sync:{out}"]
    return protoc.main(["protoc", f"--proto_path={ROOT / 'protos'}", *outputs, *types, *protos])


if __name__ == "__main__":
    sys.exit(generate(Path(sys.argv[1]) if sys.argv[1:] else ROOT))
