from dataclasses import replace
from random import Random

import numpy as np
import pytest
import torch

from teum.features import NO_NGRAM, Column, Vocabulary, ngram_keys, symbol_rows
from teum.ngram_table import NGRAM_STEP, NGRAM_WIDTH, SHARED_VECTORS, NgramTable
from teum.symbols import scan
from teum.training import batches
from teum.training.batches import Ngrams, choose_vocabulary, draw_batches
from teum.training.clusters import cluster
from teum.training.corpus import Kind, Source, Spacing
from teum.training.counts import Counts
from teum.training.ngrams import NgramVectors, tabulate

ROOM_FOR_ALL = 10**6


def talk(lines):
    return Source("talk", lines, [], 1, Spacing.EDITED, chatty=True)


def keys_of(*lines):
    return ngram_keys(scan("\n".join(["", *lines, ""])).symbols)


def test_a_tally_has_the_spaces_around_its_gap_for_each_kind_of_text():
    prose = replace(talk(["저 큰집은 멀다"]), chatty=False)
    counts = Counts([talk(["그 큰 집이 좋다", "큰 집"]), prose], ROOM_FOR_ALL)
    tallies = counts.without({}, keys_of("큰집"))[2, 0]
    assert tallies[Kind.TALK].tolist() == [2, 2, 2, 1, 2, 2]
    assert tallies[Kind.PROSE].tolist() == [1, 1, 0, 0, 1, 1]
    assert not tallies[[Kind.DICTIONARY, Kind.UNEDITED]].any()


@pytest.mark.parametrize("seed", range(3))
def test_leaving_lines_out_is_like_never_having_counted_them(messages, seed):
    lines = list(dict.fromkeys(messages))
    left_out = set(Random(seed).sample(lines, 40))
    keys = keys_of(*sorted(left_out))
    rest = Counts([talk([line for line in lines if line not in left_out])], ROOM_FOR_ALL).without({}, keys)
    counts = Counts([talk(lines)], ROOM_FOR_ALL)
    assert np.array_equal(counts.without({Kind.TALK: left_out}, keys), rest)
    assert 0 < rest.sum() < counts.without({}, keys).sum()


def test_a_network_in_training_cannot_look_up_its_own_lines():
    sources = [talk(["오늘은 장에 가서 고등어를 샀다"])]
    nothing = NgramTable.empty()
    ngrams = Ngrams(nothing.vocabulary, Counts(sources, ROOM_FOR_ALL), nothing)
    assert ngrams.counts.tallies.any()
    assert not next(draw_batches(sources, ngrams, (1, 500), 0, packed=True, hide=False)).tallies.any()


def test_a_rare_word_is_mostly_unknown_in_training_though_its_neighbours_repeat_it(monkeypatch):
    monkeypatch.setattr(batches, "_CHUNK", 2000)
    words = [chr(0xAC00 + 3 * number) + "뷁" for number in range(3000)]
    sources = [talk([f"{word} {rest}" for word in words for rest in ("봤다", "샀다", "있다")])]
    nothing = NgramTable.empty()
    ngrams = Ngrams(nothing.vocabulary, Counts(sources, ROOM_FOR_ALL), nothing)
    batch = next(draw_batches(sources, ngrams, (1, 1000), 0, packed=True, hide=False))
    inside_word = batch.features[..., Column.SYMBOL] == int(symbol_rows("뷁")[0])
    assert batch.tallies[inside_word][:, 0].flatten(1).any(1).float().mean() < 0.2


def test_when_room_is_short_the_ngrams_around_a_doubtful_gap_stay():
    sources = [talk(["학교에"] * 50 + ["그 학교에 간다", "우리 큰집에 와라", "아주 큰 집을 샀다"])]
    settled, doubtful = keys_of("그학교에")[3, 2], keys_of("리큰집에")[3, 2]
    everything = Counts(sources, ROOM_FOR_ALL).vocabulary
    kept = Counts(sources, len(everything) - 2).vocabulary
    assert everything.rows(np.array([settled, doubtful])).all()
    assert kept.rows(np.array([settled, doubtful])).astype(bool).tolist() == [False, True]


def test_the_table_holds_what_the_network_saw(messages):
    torch.manual_seed(0)
    counts = Counts([talk(messages)], ROOM_FOR_ALL)
    learned = choose_vocabulary(iter([scan("\n".join(messages)).symbols]), 100)
    network = NgramVectors(len(learned))
    for weight in (network.last.weight, network.learned.weight[1:]):
        torch.nn.init.normal_(weight, std=0.3)
    table = tabulate(network, Ngrams(learned, counts, NgramTable.empty()))
    keys = keys_of(*messages[:30], "처음 보는 뷁쉛퉯")
    seen = network.read(torch.from_numpy(counts.without({}, keys)))
    seen += network.learned(torch.from_numpy(learned.rows(keys)))
    assert table.lookup(keys) * NGRAM_STEP == pytest.approx(seen.detach().numpy(), abs=NGRAM_STEP)


@pytest.mark.parametrize(("size", "vectors"), [(1, 1), (50, 20), (300_000, SHARED_VECTORS + 30_000)])
def test_a_table_comes_out_of_its_file_as_it_went_in(size, vectors):
    random = np.random.default_rng(size)
    keys = np.union1d(random.integers(2**32, size=size - 1), [NO_NGRAM]).astype(np.uint32)
    table = NgramTable(
        Vocabulary(keys),
        random.integers(vectors, size=len(keys), dtype=np.int32),
        random.integers(-127, 128, (vectors, NGRAM_WIDTH), np.int8),
    )
    assert np.array_equal(NgramTable.unpack(table.pack()).lookup(keys), table.lookup(keys))


def test_clusters_stay_close_to_their_vectors_and_closest_to_the_heavy_ones():
    random = np.random.default_rng(0)
    sources = random.integers(-100, 100, (20, NGRAM_WIDTH))
    vectors = (sources.repeat(200, 0) + random.integers(-3, 4, (4000, NGRAM_WIDTH))).astype(np.int8)
    weights = np.where(np.arange(4000) % 200, 1, 10_000).astype(np.float32)
    centres, members = cluster(vectors, weights, 200)
    errors = np.abs(centres[members].astype(int) - vectors).mean(1)
    assert len(centres) == 200
    assert errors.mean() < 2.5
    assert errors[weights > 1].max() < 0.5
