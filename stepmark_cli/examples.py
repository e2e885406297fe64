"""The example problems that come with Stepmark."""

from pathlib import Path


def example_problems() -> dict[str, str]:
    """Each file's text, by a name such as `algebra/linear-equation.yaml`."""
    here = Path(__file__).parent
    # A wheel carries a copy inside this package; a checkout has the folder at its top.
    folder = here / "bundled_examples"
    if not folder.is_dir():
        folder = here.parent / "examples"
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for path in sorted(folder.glob("*/*.yaml"))
    }
