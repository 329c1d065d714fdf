"""Makes a sentence terser and less predictable, as real messages are, and keeps its spacing right."""

import re
from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

import mecab_ko

from teum.training.hangul import JAMO_OF

_ADVERBS = "안 안 안 못 못 좀 좀 잘 다 다 또 더 덜 꼭 왜 참 막 푹 싹 함"
_FILLERS = "그 그 저 뭐 머 막 마 거 어 아 참 좀 인자 인제 이제 그냥 기냥 고마 거시기 그래 내 나 니"
_DROP_RATES = {"을": 1, "를": 1, "이": 0.6, "가": 0.6, "에": 0.4, "의": 0.5}
_SPOKEN_PARTICLES = {
    "에": "에 에 에다 에다가",
    "와": "하고 랑",
    "과": "하고 이랑",
    "에게": "한테 한테다 보고 더러",
    "에서": "에서 서",
    "처럼": "같이 마냥",
    "로": "로 로 로다가",
    "부터": "부터 서부터",
}
_JOINS_A_NOUN = re.compile(r"[하해했한할함합허혀혔되돼됐된될됩받]|당[하해했한]|시[키켜켰]|드[리려렸릴립]")
"""Starts of verbs that close up with the word before, once no particle stands between."""
_PAST_SYLLABLES = "".join(syllable for syllable, jamo in JAMO_OF.items() if jamo[2] == "ㅆ")
_PAST_STEM = re.compile(rf"[가-힣]*?[{_PAST_SYLLABLES}](?<![있겠])(?=[가-힣])")
_KOREAN = re.compile(r"[가-힣]+")


class _Word(NamedTuple):
    morphemes: list[str]
    tags: list[str]

    @property
    def text(self) -> str:
        return "".join(self.morphemes)


@cache
def _tagger() -> mecab_ko.Tagger:
    return mecab_ko.Tagger(r'-O "" -F "%M\\t%f[0]\\t" -U "%M\\tUNKNOWN\\t" -E ""')


def _parse(text: str) -> list[_Word]:
    words = []
    for printed in _tagger().parse(text).split(" "):
        fields = printed.split("\t")
        words.append(_Word(fields[:-1:2], fields[1::2]))
    return words


class Rewording:
    """It swaps in words from the texts that it has seen, each as often as any other, so most are rare."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._pools: dict[str, list[str]] = defaultdict(list)
        self._seen: set[str] = set()

    def learn(self, text: str) -> None:
        self._learn(_parse(text))

    def reword(self, text: str) -> str:
        words = _parse(text)
        if " ".join(word.text for word in words) != text:
            return text
        self._learn(words)
        random = self._random
        terseness, swaps, fillers = random.random(), random.choice((0, 0.3)), random.choice((0, 0, 0.08))
        written = []
        for before, word, following in zip([None, *words], words, [*words[1:], None], strict=False):
            # After a linking ending, another verb could make a compound with it.
            is_free = before is None or not before.tags[-1].endswith("EC")
            is_bound = word.tags[0].startswith(("NNB", "VX"))
            if not is_bound and random.random() < fillers:
                written.append(random.choice((word.text, *random.choices(_FILLERS.split(), k=3))))
            if is_free and _takes_an_adverb(word) and random.random() < 0.08:
                written.append(random.choice(_ADVERBS.split()))
            if following and random.random() < terseness * _drop_rate(word, following):
                word = _Word(word.morphemes[:-1], word.tags[:-1])
            elif len(word.tags) > 1 and word.tags[-1][0] == "J" and random.random() < 0.2:
                word = _as_spoken(word, random)
            part, kind = _swappable(word)
            if self._pools[kind] and (is_free or kind != "stem") and random.random() < swaps:
                written.append(random.choice(self._pools[kind]) + word.text.removeprefix(part))
            else:
                written.append(word.text)
        return " ".join(written)

    def _learn(self, words: list[_Word]) -> None:
        for word in words:
            part, kind = _swappable(word)
            # Only a particle shows that a noun is one, and not a piece of dialect.
            if kind and len(word.tags) > 1 and part not in self._seen:
                self._seen.add(part)
                self._pools[kind].append(part)


def _swappable(word: _Word) -> tuple[str, str]:
    """The start of the word, and the kind of those that can stand in for it, or two empty strings."""
    if stem := _PAST_STEM.match(word.text):
        return ("", "") if _JOINS_A_NOUN.match(stem[0]) or word.tags[0][0] != "V" else (stem[0], "stem")
    is_noun = word.tags[:1] in (["NNG"], ["NNP"]) and all(tag[0] == "J" for tag in word.tags[1:])
    if is_noun and _KOREAN.fullmatch(noun := word.morphemes[0]):
        return noun, "closed noun" if JAMO_OF[noun[-1]][2] else "open noun"
    return "", ""


def _as_spoken(word: _Word, random: Random) -> _Word:
    """Edited text seldom has these particles, and a model would take 집에다 for 집에 다."""
    *rest, particle = word.morphemes
    return _Word([*rest, random.choice(_SPOKEN_PARTICLES.get(particle, particle).split())], word.tags)


def _takes_an_adverb(word: _Word) -> bool:
    return word.tags[0][:2] in ("VV", "VA") and not _JOINS_A_NOUN.match(word.text)


def _drop_rate(word: _Word, following: _Word) -> float:
    """For the particle at the word's end. It stays where the two words would become one, like 힘들다."""
    if word.tags[-2:-1] not in (["NNG"], ["NNP"], ["NP"]) or not word.tags[-1].startswith("JK"):
        return 0
    rate = _DROP_RATES.get(word.morphemes[-1], 0)
    if not rate or _JOINS_A_NOUN.match(following.text):
        return 0
    noun = word.morphemes[-2]
    return rate if _parse(noun + following.text)[0].morphemes[0] == noun else 0
