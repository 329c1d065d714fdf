"""The network that Teum ships, and what every network has in common with it."""

from collections.abc import Iterable
from typing import Self, cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from teum import morphemes
from teum.features import LINE_BREAK_ROW, NGRAM_ORDERS, SYLLABLES, SYMBOLS, Column
from teum.ngram_table import NGRAM_STEP, NGRAM_WIDTH
from teum.symbols import FINALS, INITIALS, VOWELS
from teum.training.batches import Batch
from teum.training.corpus import Spacing
from teum.training.layers import ByteLinear, Gist, neighbours

_SYMBOL_WIDTH, _TAG_WIDTH, _TYPED_WIDTH, _WIDTH = 64, 32, 16, 128
_FIRST_LOOK = ((-1, 0, 1), (-1, 0, 1), (-2, 0, 2), (-1, 0, 1))
_SECOND_LOOK = ((-7, -4, 0, 4, 7), (-2, -1, 0, 1, 2), (-3, -1, 0, 1, 3), (-1, 0, 1), (-1, 0, 1))
"""The positions that each convolution reads."""
_SETTLED = 3.0
"""A gap whose first logit is this far from zero gets no second look."""
_UNSETTLED_ONE_IN = 6
"""Training looks again at one gap in this many, since a batch of fixed shape runs faster."""
_LEAST_TYPED = 0.2
"""The least chance that a careless writer types a space that belongs."""
_STRAY = 0.002


class Network(nn.Module):
    """Maps features and n-gram vectors to the logit of a space before each symbol."""

    def pretrain(self, samples: Iterable[str]) -> None:
        """Learn what can be learned from unspaced symbols, before training."""

    def outputs(self, features: Tensor, ngrams: Tensor) -> Tensor:
        """The last layer, as `loss` wants it."""
        raise NotImplementedError

    def logits(self, outputs: Tensor) -> Tensor:
        raise NotImplementedError

    def loss(self, outputs: Tensor, batch: Batch) -> Tensor:
        raise NotImplementedError

    def forward(self, features: Tensor, ngrams: Tensor) -> Tensor:
        """As it is exported: the n-gram vectors come as bytes."""
        return self.logits(self.outputs(features, ngrams.float() * NGRAM_STEP))


def _table(rows: int, width: int, scale: float, *, sparse: bool = False) -> nn.Embedding:
    table = nn.Embedding(rows, width, sparse=sparse)
    nn.init.normal_(table.weight, std=scale)
    return table


class TeumNetwork(Network):
    """Convolutions look at every gap, and more of them look again at the few that are still in doubt."""

    jamo_of: Tensor
    syllable_table: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.symbols = _table(SYMBOLS, _SYMBOL_WIDTH, 0.1, sparse=True)
        self.jamo = _table(len(INITIALS) + len(VOWELS) + len(FINALS) + 1, _SYMBOL_WIDTH, 0.3)
        self.register_buffer("jamo_of", _jamo_rows(), persistent=False)
        self.tags = _table(morphemes.PARTS_OF_SPEECH * 4, _TAG_WIDTH, 0.3)
        self.costs = _table(morphemes.COSTS, _TAG_WIDTH, 0.1)
        self.left_contexts = _table(morphemes.CONTEXTS, _TAG_WIDTH, 0.02, sparse=True)
        self.right_contexts = _table(morphemes.CONTEXTS, _TAG_WIDTH, 0.02, sparse=True)
        self.typed = _table(2, _TYPED_WIDTH, 0.5)
        ngram_width = len(NGRAM_ORDERS) * NGRAM_WIDTH
        self.entry = ByteLinear(_SYMBOL_WIDTH + 2 * _TAG_WIDTH + _TYPED_WIDTH + ngram_width, _WIDTH)
        self.gist = Gist(_WIDTH)
        self.first_look, self.second_look = (
            nn.ModuleList(ByteLinear(len(offsets) * _WIDTH, _WIDTH) for offsets in look)
            for look in (_FIRST_LOOK, _SECOND_LOOK)
        )
        self.first_head, self.second_head = (ByteLinear(_WIDTH, len(Spacing)) for _ in range(2))

    def outputs(self, features: Tensor, ngrams: Tensor) -> Tensor:
        """The final outputs, and then those of the first look."""
        rows, length, _ = features.shape
        breaks = features[..., Column.SYMBOL] == LINE_BREAK_ROW
        starts = breaks | (torch.arange(length, device=breaks.device) == 0)
        messages = starts.flatten().long().cumsum(0)
        everywhere = torch.arange(messages.shape[0], device=messages.device)
        near = {offsets: neighbours(messages, everywhere, offsets) for offsets in dict.fromkeys(_FIRST_LOOK)}
        states = self.entry(self._evidence(features.flatten(0, 1), ngrams.flatten(0, 1)))
        states = self.gist(states.reshape(rows, length, -1), messages).flatten(0, 1)
        for convolution, offsets in zip(self.first_look, _FIRST_LOOK, strict=True):
            states = states + functional.relu(convolution(states, near[offsets], everywhere=True))
        first = self.first_head(states)
        places = self._unsettled(first[:, 0].detach())
        final = first.index_copy(0, places, self._look_again(states, messages, places))
        return torch.cat([final, first], 1).reshape(rows, length, -1)

    def _unsettled(self, logits: Tensor) -> Tensor:
        if self.training:
            return logits.abs().topk(len(logits) // _UNSETTLED_ONE_IN, largest=False).indices
        return (logits.abs() < _SETTLED).nonzero()[:, 0]

    def _look_again(self, settled: Tensor, messages: Tensor, places: Tensor) -> Tensor:
        """Only the states at `places` move on. Their other neighbours stay as the first look left them."""
        size = settled.shape[0]
        # Rows of the settled states followed by the moving ones. The last stands for outside the message.
        rows = torch.arange(size + 1, device=places.device)
        moving_rows = size + torch.arange(places.shape[0], device=places.device)
        rows = torch.where(rows == size, size + places.shape[0], rows).scatter(0, places, moving_rows)
        moving = settled.index_select(0, places)
        narrowed = cast(ByteLinear, self.second_look[0]).narrowed
        settled = narrowed(settled)
        for convolution, offsets in zip(self.second_look, _SECOND_LOOK, strict=True):
            near = rows[neighbours(messages, places, offsets)]
            moving = moving + functional.relu(convolution(torch.cat([settled, narrowed(moving)]), near))
        outputs: Tensor = self.second_head(moving)
        return outputs

    def _evidence(self, features: Tensor, ngrams: Tensor) -> Tensor:
        symbols = features[:, Column.SYMBOL]
        syllables = (
            self._syllables(symbols) if self.training else self.syllable_table.index_select(0, symbols)
        )
        evidence = [
            self.tags(features[:, Column.TAG]) + self.costs(features[:, Column.COST]),
            self.left_contexts(features[:, Column.LEFT_CONTEXT])
            + self.right_contexts(features[:, Column.RIGHT_CONTEXT]),
            self.typed(features[:, Column.TYPED]),
            ngrams,
        ]
        return torch.cat([syllables, *map(self.entry.narrowed, evidence)], 1)

    def _syllables(self, symbols: Tensor) -> Tensor:
        initials, vowels, finals = (self.jamo(rows[symbols]) for rows in self.jamo_of)
        vectors: Tensor = self.symbols(symbols) + initials + vowels + finals
        return vectors

    def train(self, mode: bool = True) -> Self:
        if mode:
            return super().train()
        # With one scale for the whole second look, the settled states turn into bytes once.
        ranges = [convolution.get_buffer("input_range") for convolution in self.second_look]
        for own in ranges:
            own.copy_(torch.stack(ranges).max())
        super().train(False)
        syllables = self._syllables(torch.arange(SYMBOLS, device=self.jamo_of.device)).detach()
        self.register_buffer("syllable_table", self.entry.narrowed(syllables), persistent=False)
        return self

    def logits(self, outputs: Tensor) -> Tensor:
        return outputs[..., 0]

    def loss(self, outputs: Tensor, batch: Batch) -> Tensor:
        final, first = outputs.chunk(2, 2)
        return (2 * _spacing_loss(final, batch) + _spacing_loss(first, batch)) / 3


def _spacing_loss(outputs: Tensor, batch: Batch) -> Tensor:
    """In unedited text a space is seen only if it belongs and the writer typed it.

    The further outputs learn the second chance, so that habits such as `할수있다` do not pass for right.
    """
    logits = outputs[..., 0]
    edited = functional.binary_cross_entropy_with_logits(logits, batch.spaces, reduction="none")
    habit = outputs.gather(2, batch.spacing[..., None])[..., 0]
    typed = _LEAST_TYPED + (1 - _LEAST_TYPED) * torch.sigmoid(habit + 3)
    seen = _STRAY + (1 - 2 * _STRAY) * torch.sigmoid(logits) * typed
    unedited = -torch.log(torch.where(batch.spaces > 0, seen, 1 - seen))
    return (torch.where(batch.spacing == Spacing.EDITED, edited, unedited) * batch.scored).sum()


def _jamo_rows() -> Tensor:
    rows = torch.arange(SYMBOLS, dtype=torch.int32)
    initials = rows // (len(VOWELS) * len(FINALS))
    vowels = len(INITIALS) + rows // len(FINALS) % len(VOWELS)
    finals = len(INITIALS) + len(VOWELS) + rows % len(FINALS)
    jamo = torch.stack([initials, vowels, finals])
    jamo[:, SYLLABLES:] = len(INITIALS) + len(VOWELS) + len(FINALS)
    return jamo
