"""Fits the network and the overlap with the sample answer, each alone, and then their blend."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from stepmark_cli.training.network import CrossEncoder, masked
from stepmark_cli.training.plan import Marked, Plan

_BATCH = 16
_BALANCE = 0.7
_WARM_UP = 0.1
_HEAD_FASTER = 10
_STEPS_BETWEEN_CHECKPOINTS = 100
_PENALTY = 0.5
_SHARES = [step / 20 for step in range(21)]


def balanced(marked: Sequence[Marked]) -> list[Marked]:
    """Rare levels weigh more, or they would never be chosen."""
    levels = [(one.dimension, len(one.points), one.level) for one in marked]
    counts, scales = Counter(levels), Counter(level[:2] for level in levels)
    shares = (counts[level] * level[1] / scales[level[:2]] for level in levels)
    return [replace(one, weight=share**-_BALANCE) for one, share in zip(marked, shares, strict=True)]


def _misfit(marked: Sequence[Marked]) -> Callable[[torch.Tensor], torch.Tensor]:
    levels, weights = (
        torch.tensor([one.level for one in marked]),
        torch.tensor([one.weight for one in marked]),
    )
    return lambda logits: (weights * cross_entropy(logits, levels, reduction="none")).sum()


def fit_overlap(marked: Sequence[Marked]) -> torch.Tensor:
    day_one = masked([torch.tensor(one.choice.day_one) for one in marked])
    features = pad_sequence([torch.tensor(one.choice.overlap) for one in marked], batch_first=True)
    weights, misfit = torch.zeros(features.shape[-1]).double().requires_grad_(), _misfit(marked)
    search = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        search.zero_grad()
        total = (misfit(day_one + features @ weights) + _PENALTY * weights.square().sum()) / len(marked)
        total.backward()
        return total

    search.step(loss)
    return weights.detach()


def overlap_logits(marked: Sequence[Marked], weights: torch.Tensor) -> torch.Tensor:
    rows = (one.choice.day_one + one.choice.overlap @ weights.numpy() for one in marked)
    return masked([torch.tensor(row) for row in rows])


def fit_share(overlap: torch.Tensor, network: torch.Tensor, held_out: Sequence[Marked]) -> float:
    """How far to believe the network on new questions, since it is too sure of what it has been taught."""
    misfit = _misfit(held_out)
    return min(_SHARES, key=lambda share: float(misfit(overlap.lerp(network, share))))


def network_logits(
    network: CrossEncoder, marked: Sequence[Marked], advance: Callable[[int], None]
) -> torch.Tensor:
    network.eval()
    rows: list[torch.Tensor] = []
    for start in range(0, len(marked), 2 * _BATCH):
        batch = marked[start : start + 2 * _BATCH]
        with torch.no_grad():
            rows += network([one.choice for one in batch])
        advance(len(batch))
    return masked(rows).double()


def batches(marked: Sequence[Marked], plan: Plan) -> list[list[Marked]]:
    """An epoch takes two criteria of each answer: one of performance, and one of the many others."""
    draw = random.Random(plan.seed)
    groups: defaultdict[object, list[Marked]] = defaultdict(list)
    for one in draw.sample(marked, len(marked)):
        groups[one.question, one.answer, one.dimension == "performance"].append(one)
    found = []
    for epoch in range(plan.epochs):
        taken = draw.sample([group[epoch % len(group)] for group in groups.values()], len(groups))
        found += [taken[start : start + _BATCH] for start in range(0, len(taken), _BATCH)]
    return found


@dataclass(frozen=True, slots=True)
class Checkpoint:
    path: Path
    recipe: str
    """A run goes on from the file only if it has the same plan and data."""

    def save(self, done: int, network: CrossEncoder, optimiser: torch.optim.Optimizer) -> None:
        weights = {name: one for name, one in network.named_parameters() if one.requires_grad}
        state = {"recipe": self.recipe, "done": done, "weights": weights, "optimiser": optimiser.state_dict()}
        unfinished = self.path.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(self.path)

    def restore(self, network: CrossEncoder, optimiser: torch.optim.Optimizer) -> int:
        """The number of steps that are done already."""
        state = torch.load(self.path, "cpu", weights_only=True) if self.path.exists() else {}
        if state.get("recipe") != self.recipe:
            return 0
        network.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        return int(state["done"])


def fine_tune(
    network: CrossEncoder, steps: Sequence[Sequence[Marked]], plan: Plan, checkpoint: Checkpoint
) -> Iterator[tuple[int, float]]:
    """After each step, how many are done and its loss."""
    old = [one for one in network.encoder.parameters() if one.requires_grad]
    new = list(network.head.parameters())
    optimiser = torch.optim.AdamW([{"params": old}, {"params": new}], fused=True)
    network.train()
    for done in range(checkpoint.restore(network, optimiser) + 1, len(steps) + 1):
        # So that a run that was interrupted ends as it would have.
        torch.manual_seed(plan.seed + done)
        share = done / (len(steps) + 1)
        rate = plan.learning_rate * min(share / _WARM_UP, (1 - share) / (1 - _WARM_UP))
        optimiser.param_groups[0]["lr"], optimiser.param_groups[1]["lr"] = rate, rate * _HEAD_FASTER
        batch = steps[done - 1]
        loss = _misfit(batch)(network([one.choice for one in batch])) / len(batch)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_([*old, *new], 1)
        optimiser.step()
        if done % _STEPS_BETWEEN_CHECKPOINTS == 0 or done == len(steps):
            checkpoint.save(done, network, optimiser)
        yield done, loss.item()
