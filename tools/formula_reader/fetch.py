"""Downloads the typefaces and pen recordings that the reader learns from. Needs npm and git."""

import argparse
import json
import subprocess
import tarfile
import tempfile
from pathlib import Path

_OPEN_LICENCES = {"OFL-1.1", "Apache-2.0"}
_RECORDINGS = {
    "omniglot": ("brendenlake/omniglot", "057f034baf2ecb8530bc5710e5a23584d2a519cc"),
    "detexify": ("kirel/detexify-next", "6831c8178c34dae2a996736a41bee111d1a41a2d"),
}


def typefaces() -> list[str]:
    lines = Path(__file__).with_name("fonts.txt").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def _fetch_typeface(name: str, folder: Path) -> None:
    """Keeps the lightest weight, whose skeleton is closest to the path of a pen."""
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["npm", "pack", "--silent", f"@fontsource/{name}@5"], cwd=scratch, check=True)
        with tarfile.open(next(Path(scratch).iterdir())) as archive:
            archive.extractall(scratch, filter="data")
        package = Path(scratch, "package")
        licence = json.loads((package / "package.json").read_text())["license"]
        if licence not in _OPEN_LICENCES:
            raise SystemExit(f"{name} is under {licence}, which is not known to allow any use.")
        for script in ("latin", "greek"):
            if files := sorted(package.glob(f"files/{name}-{script}-?00-normal.woff2")):
                (folder / f"{name}.{script}.woff2").write_bytes(files[0].read_bytes())


def _fetch_repository(repository: str, commit: str, folder: Path) -> None:
    subprocess.run(["git", "clone", "--no-checkout", f"https://github.com/{repository}", folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "--quiet", commit], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder to fill; what it already holds is kept")
    sources = parser.parse_args().sources
    (sources / "fonts").mkdir(parents=True, exist_ok=True)
    for name in typefaces():
        if not (sources / "fonts" / f"{name}.latin.woff2").exists():
            _fetch_typeface(name, sources / "fonts")
    for name, (repository, commit) in _RECORDINGS.items():
        if not (sources / name).exists():
            _fetch_repository(repository, commit, sources / name)


if __name__ == "__main__":
    main()
