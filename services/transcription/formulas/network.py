"""The trained network, which tools/formula_reader makes."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import onnxruntime

from services.transcription.formulas.blots import Blots, Floats

_WEIGHTS = Path(__file__).with_name("weights")


@dataclass(frozen=True)
class Opinion:
    """Log-probabilities. In `steps` and `links`, index 0 is the line's start and end; the blots follow."""

    spellings: Floats  # By blot, slot and token; token 0 is nothing.
    steps: Floats  # By blot and the blot after it.
    links: Floats  # By blot, the blot after it, and the tokens without ink between them.


class Network:
    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
        notes = self._session.get_modelmeta().custom_metadata_map
        self.vocabulary: list[str] = json.loads(notes["vocabulary"])
        self.links: list[list[str]] = [link.split() for link in json.loads(notes["links"])]

    def opinion(self, blots: Blots) -> Opinion:
        said = self._session.run(None, {"shapes": blots.shapes()[None], "places": blots.places()[None]})
        return Opinion(*(part[0] for part in said))


@cache
def trained_network() -> Network:
    return Network(_WEIGHTS / "reader.onnx")
