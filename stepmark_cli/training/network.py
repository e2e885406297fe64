"""The cross-encoder, in PyTorch."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModel

from services.rubric_scoring.short_answer.retrieval import Choice, Pair

_MASKED = -1e4
_PAIRS_AT_ONCE = {"cpu": 8}
"""Little is gained on a CPU by reading more at once, and pairs of unlike lengths waste it on padding."""
_WIDTH_STEP = 16
"""A CPU's kernels are compiled, and kept, for each shape."""


class CrossEncoder(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, base: Path, layers: int, outputs: int) -> None:
        super().__init__()
        config = AutoConfig.from_pretrained(base)
        config.num_hidden_layers = min(layers, config.num_hidden_layers)
        # Drawing it takes a CPU as long as the attention itself.
        config.attention_probs_dropout_prob = 0
        # On a CPU, the fused attention's gradient takes as long as all the rest, in the short format.
        self.encoder = AutoModel.from_pretrained(
            base, config=config, add_pooling_layer=False, attn_implementation="eager"
        ).float()
        embeddings = self.encoder.embeddings
        # Most of a multilingual model, and a school's answers touch few of its rows.
        embeddings.word_embeddings.requires_grad_(False)
        usual = embeddings.token_type_embeddings.weight.detach()[[0, 0]]
        usual[1] += 0.3 * embeddings.word_embeddings.weight[:1000].std() * torch.randn(config.hidden_size)
        embeddings.token_type_embeddings = torch.nn.Embedding.from_pretrained(usual, freeze=False)
        self.encoder.config.type_vocab_size = 2
        self._positions = config.max_position_embeddings
        self.head = torch.nn.Linear(config.hidden_size, outputs, bias=False)
        torch.nn.init.zeros_(self.head.weight)

    def forward(self, choices: Sequence[Choice]) -> torch.Tensor:
        """A row of logits for each choice, masked where it has fewer levels than another."""
        pairs = [pair for choice in choices for pair in choice.pairs]
        order = sorted(range(len(pairs)), key=lambda at: len(pairs[at].ids))
        step = _PAIRS_AT_ONCE.get(self.head.weight.device.type, len(pairs))
        groups = ([pairs[at] for at in order[start : start + step]] for start in range(0, len(pairs), step))
        outputs = torch.cat([self._read(group) for group in groups]).cpu()[torch.tensor(order).argsort()]
        parts = outputs.split([len(choice.pairs) for choice in choices])
        logits = [
            torch.tensor(choice.spread, dtype=torch.float32) @ part.flatten()
            for choice, part in zip(choices, parts, strict=True)
        ]
        return masked(logits)

    def _read(self, pairs: Sequence[Pair]) -> torch.Tensor:
        device = self.head.weight.device

        longest = max(len(pair.ids) for pair in pairs)
        width = min(longest + -longest % _WIDTH_STEP, self._positions)

        def padded(rows: list[list[int]], filler: int = 0) -> torch.Tensor:
            return torch.tensor([row + [filler] * (width - len(row)) for row in rows], device=device)

        present = padded([[1] * len(pair.ids) for pair in pairs])
        with torch.autocast(device.type, torch.bfloat16, enabled=_multiplies_bfloat16(device)):
            states = self.encoder(
                input_ids=padded([pair.ids for pair in pairs], self.encoder.config.pad_token_id),
                token_type_ids=padded([pair.shared for pair in pairs]),
                attention_mask=present,
            ).last_hidden_state
        return self.head((states.float() * present[..., None]).sum(1) / present.sum(1, keepdim=True))


def _multiplies_bfloat16(device: torch.device) -> bool:
    """On a processor without units for it, the short format is slower than the long."""
    # Older PyTorch cannot say.
    capabilities: dict[str, object] = getattr(torch.cpu, "get_capabilities", dict)()
    return bool(device.type == "cuda" or capabilities.get("amx_bf16"))


def masked(logits: Sequence[torch.Tensor]) -> torch.Tensor:
    """Rows of unequal length, filled so that a softmax gives nothing to levels that do not exist."""
    return pad_sequence(list(logits), batch_first=True, padding_value=_MASKED)
