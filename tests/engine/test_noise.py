from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teum.symbols import FINALS, INITIALS
from teum.training.dialect import in_dialect
from teum.training.hangul import SYLLABLE_OF
from teum.training.misspelling import by_sound, with_slips
from teum.training.rewording import Rewording

korean = st.text(
    st.characters(min_codepoint=ord("가"), max_codepoint=ord("힣")) | st.sampled_from(" a1."), min_size=1
)


@given(korean, st.integers())
def test_misspelling_keeps_the_words_apart(text, seed):
    assert list(map(len, by_sound(text, 1, Random(seed)).split(" "))) == list(map(len, text.split(" ")))
    assert len(with_slips(text, 3, Random(seed)).split()) == len(text.split())


def test_every_final_can_meet_every_initial():
    text = " ".join(
        SYLLABLE_OF["ㄱ", "ㅏ", final] + SYLLABLE_OF[initial, "ㅏ", ""]
        for final in FINALS
        for initial in INITIALS
    )
    assert all(len(by_sound(text, 1, Random(seed))) == len(text) for seed in range(10))


def test_spelling_by_sound_gives_what_people_write():
    written = {
        word
        for seed in range(300)
        for word in by_sound("먹었냐 좋아 많이 했습니다 돌려", 0.6, Random(seed)).split()
    }
    assert {"먹엇냐", "조아", "마니", "햇읍니다", "돌여"} <= written


def test_dialect_changes_endings_and_not_whole_short_words():
    spoken = {in_dialect("밥도 다 먹었어요", Random(seed)) for seed in range(300)}
    assert {"밥두 다 먹었어유", "밥도 다 묵었어예"} <= spoken
    assert all(text.split()[1] == "다" for text in spoken)


def rewordings(text, *seen):
    rewording = Rewording(Random(0))
    for other in seen:
        rewording.learn(other)
    return {rewording.reword(text) for _ in range(1500)}


def test_rewording_drops_particles_and_swaps_in_words_that_fit():
    written = rewordings("밥을 먹었당께", "수박을 잘랐다", "감자를 샀다")
    assert {"밥 먹었당께", "밥을 안 먹었당께", "수박을 먹었당께", "밥을 잘랐당께"} <= written
    assert not any("감자을" in text for text in written)


def test_rewording_has_the_particles_of_speech():
    assert {"떡하고 과일을 상에 놓았다", "떡과 과일을 상에다 놓았다"} <= rewordings("떡과 과일을 상에 놓았다")


@pytest.mark.parametrize(
    ("text", "wrong"), [("공부를 했다", "공부 했다"), ("힘이 들다", "힘 들다"), ("일을 한다", "잘 한다")]
)
def test_rewording_never_spaces_what_would_be_one_word(text, wrong):
    assert not any(wrong in written for written in rewordings(text))


@given(st.text(min_size=1) | korean, st.integers())
def test_rewording_takes_any_line(text, seed):
    line = " ".join(["밥을", *text.split()])
    assert len(Rewording(Random(seed)).reword(line).split()) >= len(line.split())
