"""Trains the network for a given time, on one core."""

import argparse
import pickle
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tools.formula_reader.drawing import Scribe
from tools.formula_reader.hand import Bank
from tools.formula_reader.labels import IGNORED, example_of
from tools.formula_reader.network import Network
from tools.formula_reader.optimiser import Optimiser

BLOTS_A_STEP, BLOTS_A_BATCH = 1000, 250
REPEATS = 2
WARM_UP_STEPS = 30
REPORT_STEPS = 100


def batches(scribe: Scribe) -> Iterator[list[Tensor]]:
    """Lines with the same number of blots go together, so that none needs padding."""
    waiting, earlier, random = defaultdict(list), deque(maxlen=3000), Random(0)
    while True:
        if example := example_of(scribe.invented()):
            count = len(example.places)
            waiting[count].append(vars(example).values())
            if len(waiting[count]) * count >= BLOTS_A_BATCH:
                earlier.append(
                    [torch.from_numpy(np.stack(part)) for part in zip(*waiting.pop(count), strict=True)]
                )
                # Drawing a line costs more than learning from it, so each is used more than once.
                yield from (earlier[-1], *random.choices(earlier, k=REPEATS))


def losses(network: Network, batch: list[Tensor]) -> Tensor:
    """Of the spellings, the steps and the links, each summed over the blots."""
    shapes, places, *wanted = batch
    said = network(shapes, places, wanted[1].clamp(min=0))
    return torch.stack(
        [
            functional.nll_loss(scores.flatten(0, -2), truth.flatten(), ignore_index=IGNORED, reduction="sum")
            for scores, truth in zip(said, wanted, strict=True)
        ]
    )


def train(network: Network, scribe: Scribe, arguments: argparse.Namespace) -> None:
    optimiser, supply = Optimiser(network), batches(scribe)
    start, step, lines, recent = time.monotonic(), 0, 0, []
    while (left := 1 - (time.monotonic() - start) / arguments.seconds) > 0:
        network.zero_grad()
        blots, total = 0, torch.zeros(3)
        while blots < BLOTS_A_STEP:
            batch = next(supply)
            loss = losses(network, batch)
            (loss.sum() / BLOTS_A_STEP).backward()
            blots += batch[0].shape[:2].numel()
            lines += len(batch[0])
            total += loss.detach()
        step += 1
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step(arguments.rate * min(step / WARM_UP_STEPS, 1, 1.3 * left))
        recent.append(total / blots)
        if step % REPORT_STEPS == 0 or step == 10:
            means = torch.stack(recent).mean(0).numpy().round(3)
            print(f"{time.process_time():.0f} s, step {step}, {lines} lines: losses {means}", flush=True)
            recent.clear()
            torch.save(network.state_dict(), arguments.weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glyphs", type=Path)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--start-from", type=Path, help="weights to go on training")
    parser.add_argument("--seconds", type=float, default=1800)
    parser.add_argument("--rate", type=float, default=5e-3, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    network = Network()
    if arguments.start_from:
        network.load_state_dict(torch.load(arguments.start_from))
    bank = Bank(pickle.loads(arguments.glyphs.read_bytes()))  # noqa: S301 (collect.py wrote it)
    train(network, Scribe(bank, arguments.seed), arguments)
    torch.save(network.state_dict(), arguments.weights)


if __name__ == "__main__":
    main()
