"""Writes a trained network as a calibrated model file."""

import copy
import io
import warnings
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import torch

from teum.features import NGRAM_ORDERS, Column
from teum.model import Model
from teum.ngram_table import NGRAM_WIDTH, NgramTable
from teum.predictor import Predictor
from teum.symbols import LINE_BREAK, scan
from teum.training.network import Network
from teum.training.presets import PRESETS

_FEWEST_CALIBRATION_LINES = 200


def export(network: Network, preset: str, ngrams: NgramTable, held_out: list[str], path: Path) -> None:
    # Both back ends get the weights as rounded for storage, so that they give the same gaps.
    network = copy.deepcopy(network).cpu().half().float().eval()
    model = Model(path, preset, PRESETS[preset].windowing, 1.0, _graph(network), ngrams)
    if len(held_out) >= _FEWEST_CALIBRATION_LINES:
        model = _calibrated(model, held_out)
    model.save({name: weight.half().numpy() for name, weight in network.state_dict().items()})


def _graph(network: Network) -> bytes:
    example = (
        torch.zeros(1, 8, len(Column), dtype=torch.int64),
        torch.zeros(1, 8, len(NGRAM_ORDERS) * NGRAM_WIDTH, dtype=torch.int8),
    )
    axes = {name: {0: "windows", 1: "length"} for name in ("features", "ngrams", "logits")}
    graph = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but it maps nn.LSTM to ONNX's own LSTM for any length.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            example,
            graph,  # type: ignore[arg-type]
            input_names=["features", "ngrams"],
            output_names=["logits"],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()


def _calibrated(model: Model, lines: list[str]) -> Model:
    """With the bias and temperature that make the true gaps of unspaced held-out lines most likely.

    Prose closes up more compounds than conversation does, and leaves the network too sparing with spaces.
    """
    symbols, _, spaces = scan(LINE_BREAK.join(["", *lines, ""]))
    predicted = Predictor(model, "cpu").predict(symbols, np.zeros_like(spaces)).probabilities
    decided = (predicted > 0) & (predicted < 1)
    logits = np.log(predicted[decided] / (1 - predicted[decided]))
    signs = np.where(spaces[decided], -1, 1)
    bias, temperature = min(
        product(np.arange(-1, 1, 0.05), np.arange(0.5, 2.5, 0.05)),
        key=lambda fit: np.logaddexp(0, signs * (logits + fit[0]) / fit[1]).sum(),
    )
    return replace(model, bias=float(bias), temperature=float(temperature))
