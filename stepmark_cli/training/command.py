"""The command's arguments. Its work is imported when it runs."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from stepmark.errors import BadInputError


def train(
    marked: Annotated[
        Path,
        typer.Argument(
            metavar="MARKED.jsonl", help='Rows of {"problem", "answer", "points"}; or CSV or xlsx.'
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the retriever and its checkpoint go.")],
    base: Annotated[
        str | None,
        typer.Option(help="A BERT or RoBERTa model's name or folder. By default, the default encoder."),
    ] = None,
    method: Annotated[
        Literal["retrieval", "classification"], typer.Option(help="Classification reads no level's text.")
    ] = "retrieval",
    context: Annotated[
        Literal["none", "sample", "full"],
        typer.Option(help="What else the network reads: the sample answer, or that and the question."),
    ] = "none",
    layers: Annotated[int, typer.Option(min=1, help="How many of the model's layers to keep.")] = 4,
    epochs: Annotated[int, typer.Option(min=1, max=100, help="How often to go through the answers.")] = 1,
    learning_rate: Annotated[
        float, typer.Option(min=0, max=0.1, help="The optimiser's largest step size.")
    ] = 1e-4,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Decides the order, and what is held out.")] = 0,
) -> None:
    """Fine-tune the rubric retriever on marked short answers. Run it again to go on after an interruption."""
    if not find_spec("torch") or not find_spec("transformers"):
        raise BadInputError("Training needs PyTorch. Install Stepmark with its extra `train`.")
    from services.rubric_scoring.short_answer.network import DEFAULT_MODEL
    from services.rubric_scoring.short_answer.retrieval import Layout
    from stepmark_cli.training.plan import Plan
    from stepmark_cli.training.run import run_training

    plan = Plan(base or DEFAULT_MODEL, Layout(method, context), layers, epochs, learning_rate, seed)
    run_training(marked, out, plan)
