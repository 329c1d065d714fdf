import sys

import pytest
import torch

from teum import DeviceError, Spacer, backends, predictor
from teum.training.devices import TorchBackend


def assert_same_gaps(first, second, lines):
    for one, other in zip(first.suggest_many(lines), second.suggest_many(lines), strict=True):
        assert one.text == other.text
        assert [gap.probability for gap in one.gaps] == pytest.approx(
            [gap.probability for gap in other.gaps], abs=1e-6
        )


def test_torch_and_onnxruntime_give_the_same_gaps(spacer, unspaced, monkeypatch):
    monkeypatch.setattr(predictor, "open_backend", lambda model, _: TorchBackend(model, torch.device("cpu")))
    assert_same_gaps(Spacer(device="cpu"), spacer, [*unspaced, "".join(unspaced[:50])])


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
def test_cuda_gives_the_same_gaps(unspaced):
    assert_same_gaps(Spacer(device="cuda"), Spacer(device="cpu"), unspaced)


def test_a_missing_device_says_what_to_install(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(DeviceError, match="CUDA build of torch"):
        Spacer(device="cuda")
    monkeypatch.setitem(sys.modules, "teum.training.devices", None)
    with pytest.raises(DeviceError, match=r"pip install"):
        Spacer(device="mps")
    with pytest.raises(DeviceError, match="Choose from"):
        Spacer(device="tpu")


class FailingGpu:
    def __init__(self, model):
        self.calls = 0
        self.working = backends.OnnxBackend(model)

    def logits(self, features, ngrams):
        self.calls += 1
        if self.calls > 3:
            raise torch.OutOfMemoryError
        return self.working.logits(features, ngrams)


def test_auto_moves_only_bulk_work_to_the_gpu_and_survives_its_failure(unspaced, monkeypatch):
    gpus = []
    monkeypatch.setattr(backends.metadata, "version", lambda _: "2.13.0")
    monkeypatch.setattr(backends, "_open_torch", lambda model, _: gpus.append(FailingGpu(model)) or gpus[-1])
    spacer = Spacer()
    expected = [spacer.space(line) for line in unspaced[:100]]
    assert not gpus
    assert list(spacer.space_many(unspaced[:100] * 15)) == expected * 15
    assert 3 < gpus[0].calls < 10
