"""One run of training, with its progress and its figures."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from sklearn.metrics import f1_score

from stepmark_cli.training import fitting
from stepmark_cli.training.network import CrossEncoder
from stepmark_cli.training.plan import Marked, Plan

_HELD_OUT = 0.15
_FEWEST_QUESTIONS = 7
_REPORTS = 10


@dataclass(frozen=True, slots=True)
class Tuned:
    network: CrossEncoder
    overlap: torch.Tensor
    network_share: float
    figures: dict[str, object]


def tune(
    marked: Sequence[Marked], plan: Plan, base: Path, checkpoint: fitting.Checkpoint, device: str
) -> Tuned:
    marked = fitting.balanced(marked)
    kind, taught, held_out = _split(marked, plan.seed)
    torch.manual_seed(plan.seed)
    network = CrossEncoder(base, plan.layers, plan.layout.outputs).to(device)
    steps = fitting.batches(taught, plan)
    console = Console(stderr=True)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as progress:
        task, losses = progress.add_task(f"Training on {device}", total=len(steps)), []
        for done, loss in fitting.fine_tune(network, steps, plan, checkpoint):
            progress.update(task, completed=done)
            losses.append(loss)
            if done % max(1, len(steps) // _REPORTS) == 0:
                console.print(f"Step {done:,} of {len(steps):,}: loss {sum(losses) / len(losses):.3f}")
                losses.clear()
        task = progress.add_task(f"Trying unseen {kind}", total=len(held_out))
        read = fitting.network_logits(network, held_out, partial(progress.advance, task))
    overlap = fitting.fit_overlap(taught)
    compared = fitting.overlap_logits(held_out, overlap)
    share = fitting.fit_share(compared, read, held_out)
    figures: dict[str, object] = {
        "held_out": kind,
        "day_one": macro_f1(held_out, fitting.overlap_logits(held_out, 0 * overlap)),
        "comparison_alone": macro_f1(held_out, compared),
        "network_alone": macro_f1(held_out, read),
        "network_share": share,
        "trained": macro_f1(held_out, compared.lerp(read, share)),
    }
    return Tuned(network.cpu(), fitting.fit_overlap(marked), share, figures)


def macro_f1(marked: Sequence[Marked], logits: torch.Tensor) -> dict[str, float]:
    """By dimension, with levels pooled by their points."""
    pairs: dict[str, list[tuple[str, str]]] = {}
    for one, chosen in zip(marked, logits.argmax(1).tolist(), strict=True):
        pairs.setdefault(one.dimension, []).append((str(one.points[one.level]), str(one.points[chosen])))
    figures = {}
    for dimension, both in pairs.items():
        wanted, given = zip(*both, strict=True)
        figures[dimension] = round(
            float(f1_score(wanted, given, labels=sorted(set(wanted)), average="macro")), 3
        )
    return figures


def _split(marked: Sequence[Marked], seed: int) -> tuple[str, list[Marked], list[Marked]]:
    """Whole questions are held out where there are enough, since new questions are what it is for."""
    by_question = len({one.question for one in marked}) >= _FEWEST_QUESTIONS
    keys = [one.question if by_question else one.answer for one in marked]
    distinct = sorted(set(keys))
    held = set(random.Random(seed).sample(distinct, max(1, round(_HELD_OUT * len(distinct)))))
    taught = [one for one, key in zip(marked, keys, strict=True) if key not in held]
    held_out = [one for one, key in zip(marked, keys, strict=True) if key in held]
    return "questions" if by_question else "answers", taught, held_out
