"""Finding a device for torch, and spacing on it."""

import threading

import torch

from teum.backends import Floats
from teum.errors import DeviceError
from teum.features import Features
from teum.model import Model
from teum.ngram_table import Vectors
from teum.training.presets import load_network

_REMEDIES = {
    "cuda": "No CUDA GPU was found. Install NVIDIA's driver and a CUDA build of torch, or use cpu.",
    "mps": "No Apple GPU was found. Install torch on a Mac with Apple silicon, or use cpu.",
    "gpu": "No GPU was found.",
}


def find_device(name: str) -> torch.device:
    """`gpu` is any GPU, and `auto` is that or else the CPU."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    for candidate in {"auto": ("cuda", "mps", "cpu"), "gpu": ("cuda", "mps")}.get(name, (name,)):
        if present[candidate]:
            return torch.device(candidate)
    raise DeviceError(_REMEDIES[name])


class TorchBackend:
    def __init__(self, model: Model, device: torch.device) -> None:
        self._device = device
        self._network = load_network(model).to(device).eval()
        self._lock = threading.Lock()

    def logits(self, features: Features, ngrams: Vectors) -> Floats:
        # TF32 would round differently from the CPU, and flip close calls. The flag is global, hence the lock.
        with self._lock, torch.inference_mode(), torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            inputs = (torch.from_numpy(array).to(self._device) for array in (features, ngrams))
            logits: Floats = self._network(*inputs).cpu().numpy()
        return logits
