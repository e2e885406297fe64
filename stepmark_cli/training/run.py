"""From a file of marked answers to a folder that `STEPMARK_RETRIEVER` can name."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
import transformers
import typer
from rich.console import Console
from rich.progress import track

from services.rubric_scoring.short_answer.conversion import check_architecture, convert
from services.rubric_scoring.short_answer.network import CHECKPOINT_FILES, locate, vocabulary_in
from services.rubric_scoring.short_answer.overlap import overlaps
from services.rubric_scoring.short_answer.question import MOST_WORDS, is_readable
from services.rubric_scoring.short_answer.reader import open_reader
from services.rubric_scoring.short_answer.retriever import HEAD_FILE, Head
from stepmark.errors import BadInputError
from stepmark.problems.short_answer import Example, ShortAnswerProblem
from stepmark.runtime.settings import Settings
from stepmark_cli.training.fitting import Checkpoint
from stepmark_cli.training.plan import Marked, Plan
from stepmark_cli.training.rows import read_marked
from stepmark_cli.training.tuning import Tuned, tune

_FEWEST_ANSWERS = 20

Rows = Sequence[tuple[ShortAnswerProblem, Example]]


def run_training(file: Path, out: Path, plan: Plan) -> None:
    console = Console(stderr=True, markup=False)
    rows = _usable(read_marked(file), file, console)
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"The folder {out} cannot be made: {error.strerror}.") from None
    base = locate(plan.base, CHECKPOINT_FILES)
    if base.samefile(out):
        raise BadInputError("--out must not be the folder of --base, whose files it would replace.")
    check_architecture(json.loads((base / "config.json").read_bytes()), plan.base)
    # It would list each layer that is left out on purpose.
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    marked = list(_choices(rows, plan, base, console))
    checkpoint = Checkpoint(out / "checkpoint.pt", hashlib.sha256(repr((plan, rows)).encode()).hexdigest())
    tuned = tune(marked, plan, base, checkpoint, "cuda" if torch.cuda.is_available() else "cpu")
    _export(tuned, plan, base, out)
    checkpoint.path.unlink()
    console.print(f"Done. To use it, set STEPMARK_RETRIEVER={out}", soft_wrap=True)
    typer.echo(json.dumps({"answers": len(rows), **tuned.figures}))


def _usable(rows: Rows, file: Path, console: Console) -> Rows:
    usable = [(problem, one) for problem, one in rows if one.points and is_readable(one.answer)]
    if left_out := len(rows) - len(usable):
        console.print(
            f"Rows left out for having no points, no words or over {MOST_WORDS:,} words: {left_out:,}."
        )
    if (count := len({one.answer for _, one in usable})) < _FEWEST_ANSWERS:
        raise BadInputError(
            f"{file} has {count} different answers with `points`; training needs {_FEWEST_ANSWERS}."
        )
    return usable


def _choices(rows: Rows, plan: Plan, base: Path, console: Console) -> Iterator[Marked]:
    encoder = open_reader(Settings.load().model_copy(update={"retriever": None})).encoder
    vocabulary = vocabulary_in(base)
    # In this order, each rubric is encoded once.
    for problem, example in track(sorted(rows, key=lambda row: row[0].question), "Reading", console=console):
        answer = example.answer
        for criterion, overlap in zip(problem.criteria, overlaps(problem, answer, encoder), strict=True):
            if criterion.name in example.points:
                points = tuple(float(level.points) for level in criterion.scale)
                level = points.index(float(example.points[criterion.name]))
                choice = plan.layout.choice(problem, criterion, answer, overlap, vocabulary)
                yield Marked(choice, level, points, criterion.dimension, problem.question, answer)


def _export(tuned: Tuned, plan: Plan, base: Path, out: Path) -> None:
    with TemporaryDirectory(dir=out) as scratch:
        tuned.network.encoder.save_pretrained(scratch)
        (out / "model.onnx").write_bytes(convert(Path(scratch)))
        shutil.copyfile(Path(scratch, "config.json"), out / "config.json")
    shutil.copyfile(base / "tokenizer.json", out / "tokenizer.json")
    head = Head(
        layout=plan.layout,
        outputs=tuned.network.head.weight.tolist(),
        overlap=tuned.overlap.tolist(),
        network_share=tuned.network_share,
    )
    (out / HEAD_FILE).write_text(head.model_dump_json())
