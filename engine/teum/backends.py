"""Runs the network: onnxruntime on a CPU, torch on a GPU."""

import logging
import os
from importlib import metadata
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from teum.constants import DEVICES
from teum.errors import DeviceError, ModelError
from teum.features import Features
from teum.model import Model
from teum.ngram_table import Vectors

Floats = NDArray[np.float32]
_log = logging.getLogger(__name__)


class Backend(Protocol):
    def logits(self, features: Features, ngrams: Vectors) -> Floats:
        """Takes windows of one length, and gives the logit of a space before each symbol."""


class OnnxBackend:
    def __init__(self, model: Model) -> None:
        # onnxruntime reports usage to its maker unless it is told not to.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # A window is too little work to share. Bulk work runs several batches side by side.
        options.intra_op_num_threads = 1
        # A plan would be kept for every shape of batch.
        options.enable_mem_pattern = False
        try:
            self._session = onnxruntime.InferenceSession(model.graph, options, ["CPUExecutionProvider"])
        except Exception as error:  # Its errors have no common base class.
            raise ModelError(
                f"onnxruntime cannot load the model {model.path}. Install Teum again."
            ) from error
        self._inputs = [graph_input.name for graph_input in self._session.get_inputs()]

    def logits(self, features: Features, ngrams: Vectors) -> Floats:
        offered = {"features": features, "ngrams": ngrams}
        logits: Floats = self._session.run(None, {name: offered[name] for name in self._inputs})[0]
        return logits


class GpuFirst:
    """Uses the GPU until it fails, and the CPU from then on."""

    def __init__(self, gpu: Backend, cpu: Backend) -> None:
        self._current, self._cpu = gpu, cpu

    def logits(self, features: Features, ngrams: Vectors) -> Floats:
        try:
            return self._current.logits(features, ngrams)
        except RuntimeError as error:
            _log.warning("The GPU failed (%s), so the work goes on on the CPU.", type(error).__name__)
            self._current = self._cpu
            return self._cpu.logits(features, ngrams)


def open_backend(model: Model, device: str) -> Backend:
    """The back end for messages."""
    if device not in DEVICES:
        raise DeviceError(f"There is no device {device!r}. Choose from {', '.join(DEVICES)}.")
    return OnnxBackend(model) if device in ("auto", "cpu") else _open_torch(model, device)


def open_bulk_backend(model: Model, cpu: Backend) -> Backend:
    """What `auto` uses for bulk work."""
    try:
        # Importing torch takes seconds, which a build without GPU support is not worth.
        if not metadata.version("torch").endswith("+cpu"):
            return GpuFirst(_open_torch(model, "gpu"), cpu)
    except (metadata.PackageNotFoundError, DeviceError, OSError, RuntimeError):
        _log.debug("No GPU can be used.")
    return cpu


def _open_torch(model: Model, device: str) -> Backend:
    try:
        from teum.training.devices import TorchBackend, find_device
    except ImportError as error:
        raise DeviceError(
            f'The device {device} needs torch. Install Teum from its source with: pip install ".[gpu]"'
        ) from error
    return TorchBackend(model, find_device(device))
