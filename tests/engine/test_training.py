import lzma
import unicodedata
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest
import torch

from teum import Spacer
from teum.constants import SHIPPED_MODEL
from teum.errors import CorpusError
from teum.model import Model
from teum.training import batches, corpus, muon, train
from teum.training.presets import PRESETS
from teum.training.scoring import evaluate
from teum.training.systems import teum_system
from teum.training.train import Plan
from teum_app.command.train import PRESET_NAMES


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(batches, "_CHUNK", 13_000)
    monkeypatch.setitem(PRESETS, "teum", replace(PRESETS["teum"], shape=(1, 4096)))
    monkeypatch.setattr(train, "STEPS_PER_CHECKPOINT", 2)


@pytest.fixture
def folder(tmp_path, messages):
    (tmp_path / "text").mkdir()
    (tmp_path / "text/mine.txt").write_text("\n".join(messages), "utf-8")
    return tmp_path / "text"


def test_training_learns(folder, tmp_path, messages, monkeypatch):
    monkeypatch.setattr(train, "STEPS_PER_CHECKPOINT", 100)
    model = train.train(folder, tmp_path / "run", Plan("teum", 150_000, 0), "cpu")
    assert evaluate(teum_system(model, "cpu"), messages[:100]).measures()["gap_f1_hard"] > 70


@pytest.mark.parametrize("preset", [name for name in PRESET_NAMES if name != "teum"])
def test_the_papers_networks_train_export_and_space_long_text(folder, tmp_path, unspaced, preset):
    spacer = Spacer(model=train.train(folder, tmp_path / "run", Plan(preset, 2000, 0), "cpu"))
    for text in ("밥먹자", "".join(unspaced[:20])):
        assert spacer.space(text).replace(" ", "") == text


def test_the_command_offers_every_preset():
    assert set(PRESET_NAMES) == set(PRESETS)


def test_an_interrupted_run_ends_like_an_unbroken_one(folder, tmp_path, monkeypatch):
    plan = Plan("teum", 20_000, 7)
    unbroken = Model.load(train.train(folder, tmp_path / "unbroken", plan, "cpu"))
    save = train._Run.save

    def save_and_stop(run, path):
        save(run, path)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(train._Run, "save", save_and_stop)
        train.train(folder, tmp_path / "broken", plan, "cpu")
    assert 0 < torch.load(tmp_path / "broken/checkpoint.pt")["spent"] < plan.characters
    with pytest.raises(CorpusError, match="holds a run with seed 7"):
        train.train(folder, tmp_path / "broken", Plan("teum", 20_000, 8), "cpu")
    resumed = Model.load(train.train(folder, tmp_path / "broken", plan, "cpu"))
    assert resumed.graph == unbroken.graph
    assert np.array_equal(resumed.ngrams.vectors, unbroken.ngrams.vectors)


def test_a_checkpoint_of_another_release_is_refused_and_kept(folder, tmp_path):
    plan, path = Plan("teum", 4000, 0), tmp_path / "run/checkpoint.pt"
    train.train(folder, path.parent, plan, "cpu")
    checkpoint = torch.load(path)
    checkpoint["states"][1]["first.weight"] = torch.zeros(64, 24)
    torch.save(checkpoint, path)
    with pytest.raises(CorpusError, match="another release"):
        train.train(folder, path.parent, plan, "cpu")
    assert path.exists()


@pytest.mark.parametrize("bfloat16", [False, True])
@pytest.mark.parametrize("shape", [(16, 48), (48, 16)])
def test_muon_steps_as_torchs_own_does(shape, bfloat16, monkeypatch):
    monkeypatch.setattr(muon, "has_fast_bfloat16", lambda _: bfloat16)
    torch.manual_seed(0)
    start = torch.randn(shape)
    ours, theirs = start.clone(), start.clone()
    optimizers = (
        muon.Muon([ours], lr=0.1, weight_decay=0.15),
        torch.optim.Muon([theirs], lr=0.1, weight_decay=0.15, adjust_lr_fn="match_rms_adamw"),
    )
    for gradient in torch.randn(5, *shape):
        ours.grad, theirs.grad = gradient.clone(), gradient.clone()
        for optimizer in optimizers:
            optimizer.step()
    assert (ours - theirs).norm() < 0.02 * (theirs - start).norm()


def test_starting_from_the_shipped_model_keeps_what_it_knows(folder, tmp_path):
    model = train.train(folder, tmp_path / "run", Plan("teum", 15_000, 0, str(SHIPPED_MODEL)), "cpu")
    assert (
        Spacer(model=model).space("정부는오늘새로운정책을발표했다.") == "정부는 오늘 새로운 정책을 발표했다."
    )


def test_test_and_held_out_text_is_never_trained_on(folder, messages):
    (folder / "test").mkdir()
    (folder / "test/secret.txt").write_text("시험 문장이다", "utf-8")
    sources = {source.name: source for source in corpus.load_sources(folder)}
    assert "secret" not in sources
    assert sources["mine"].held_out
    assert not set(sources["mine"].held_out) & set(sources["mine"].lines)
    written = {line for name, source in sources.items() if name != "mine" for line in source.lines}
    assert not written & set(messages)


def test_a_small_folder_gets_about_half_of_the_training(tmp_path):
    (tmp_path / "mine.txt").write_text("우리 마을 ZZZ 회관에서 내일 아침에 만나기로 했다", "utf-8")
    drawn = islice(corpus.draw_messages(corpus.load_sources(tmp_path), Random(0)), 6000)
    assert 2100 < sum("ZZZ" in message.text for message in drawn) < 3900


def test_the_terms_are_counted_and_never_drawn(folder):
    sources = corpus.load_sources(folder)
    assert any(source.kind is corpus.Kind.TERMS and "표본오차" in source.lines for source in sources)
    drawn = islice(corpus.draw_messages(sources, Random(0)), 3000)
    assert corpus.Kind.TERMS not in {message.source.kind for message in drawn}


def test_files_as_people_save_them_read_like_clean_ones(tmp_path):
    saved = unicodedata.normalize("NFD", "\ufeff밥  먹자\r\n\r\n잘\u00a0가라 \r\n").encode()
    (tmp_path / "a.txt").write_bytes(saved)
    (tmp_path / "b.txt.xz").write_bytes(lzma.compress(saved))
    assert [corpus.read_lines(file) for file in corpus.text_files(tmp_path)] == [["밥 먹자", "잘 가라"]] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no .txt"), (b"hello", "no Korean"), ("밥 먹자".encode("cp949"), "not UTF-8")],
)
def test_an_unusable_folder_names_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(CorpusError, match=cause):
        corpus.load_sources(tmp_path)
