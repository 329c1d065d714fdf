"""The model file: one NumPy archive, whose checksums reveal damage."""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from teum.constants import SHIPPED_MODEL
from teum.errors import ModelError
from teum.ngram_table import NgramTable
from teum.windows import Windowing

_FORMAT = 2
_WEIGHT = "weight/"

Weights = dict[str, NDArray[np.float16]]


@dataclass(frozen=True)
class Model:
    path: Path
    preset: str
    windowing: Windowing
    temperature: float
    graph: bytes
    """The network in ONNX, without the n-gram table."""
    ngrams: NgramTable
    bias: float = 0.0
    """Added to each logit before the temperature divides it."""

    @classmethod
    def load(cls, path: Path) -> Self:
        with _opened(path) as archive:
            about = json.loads(archive["about"].item())
            if about["format"] != _FORMAT:
                raise ModelError(f"The model {path} is from another release of Teum. Train it again.")
            return cls(
                path,
                about["preset"],
                Windowing(**about["windowing"]),
                about["temperature"],
                archive["graph"].tobytes(),
                NgramTable.unpack(archive),
                about["bias"],
            )

    def save(self, weights: Weights) -> None:
        about = {
            "format": _FORMAT,
            "preset": self.preset,
            "windowing": asdict(self.windowing),
            "temperature": self.temperature,
            "bias": self.bias,
        }
        arrays: dict[str, Any] = {_WEIGHT + name: weight for name, weight in weights.items()}
        arrays |= self.ngrams.pack()
        draft = self.path.with_suffix(".draft.npz")
        np.savez(
            draft,
            about=json.dumps(about),
            graph=np.frombuffer(self.graph, np.uint8),
            **arrays,
        )
        draft.replace(self.path)

    def weights(self) -> Weights:
        """The network's parameters for torch, which only a GPU and training need."""
        with _opened(self.path) as archive:
            return {name.removeprefix(_WEIGHT): archive[name] for name in archive if name.startswith(_WEIGHT)}


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    remedy = "Install Teum again" if path == SHIPPED_MODEL else "Give a model.npz that `teum train` wrote"
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            yield archive
    except OSError as error:
        raise ModelError(f"The model {path} cannot be read ({error.strerror}). {remedy}.") from error
    except (
        zipfile.BadZipFile,
        EOFError,
        KeyError,
        RuntimeError,
        SyntaxError,
        TypeError,
        ValueError,
    ) as error:
        raise ModelError(f"The model {path} is damaged. {remedy}.") from error
