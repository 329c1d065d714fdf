import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from teum import MAX_CHARACTERS, ModelError, Spacer, TextTooLongError, apply_gaps
from teum.constants import SHIPPED_MODEL
from teum.windows import Windowing


def test_a_suggestion_has_its_gaps(spacer):
    suggestion = spacer.suggest("아버지가방에들어가신다.")
    assert suggestion.text == "아버지가 방에 들어가신다."
    assert [gap.position for gap in suggestion.gaps] == [4, 6]


def test_another_choice_of_gaps_is_applied_unless_it_lies_outside_the_text():
    assert apply_gaps("안녕 하세요아들", [6, 6], [2]) == "안녕하세요 아들"
    for added, removed in (([4], []), ([], [4])):
        with pytest.raises(IndexError):
            apply_gaps("밥먹자", added, removed)


def test_a_text_with_a_close_call_is_not_sure(spacer, unspaced):
    suggestions = list(spacer.suggest_many(unspaced))
    assert any(suggestion.sure for suggestion in suggestions)
    assert any(suggestion.doubts for suggestion in suggestions)
    assert not any(suggestion.sure and suggestion.doubts for suggestion in suggestions)


def test_many_at_once_and_from_threads_give_the_same_results(spacer, unspaced):
    one_by_one = [spacer.space(line) for line in unspaced]
    assert list(spacer.space_many(unspaced * 3)) == one_by_one * 3
    assert spacer.space("\n".join(unspaced)) == "\n".join(one_by_one)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(spacer.space, unspaced)) == one_by_one


def test_space_many_is_lazy(spacer):
    assert list(islice(spacer.space_many(repeat("a" * 1000)), 2)) == ["a" * 1000] * 2


def test_a_phrase_gets_the_same_spaces_wherever_it_stands(spacer):
    phrase = "오늘은 날씨가 좋아서 친구와 함께 공원에 갔다."
    filler = "나는 학교에 간다. "
    lines = [
        (filler * (shift // 8) + "가" * (shift % 8) + "." + phrase + filler * 40) for shift in range(170, 270)
    ]
    assert all(phrase in line for line in spacer.space_many(line.replace(" ", "") for line in lines))


@given(st.integers(1, 900), st.sampled_from([Windowing(), Windowing(100, 30, 1)]))
def test_windows_decide_every_gap_once(length, windowing):
    windows = list(windowing.cut("\n" + "가" * length + "\n"))
    decided = [gap for window in windows for gap in range(window.trusted_start, window.trusted_end)]
    assert decided == list(range(2, length + 1))
    assert all(
        start < first and last <= end <= start + windowing.length for start, end, first, last in windows
    )


def test_respace_removes_a_wrong_space_and_the_default_keeps_it(spacer):
    assert spacer.space("안녕 하세요 반갑습니다") == "안녕 하세요 반갑습니다"
    respacer = Spacer(respace=True)
    assert respacer.space("안녕 하세요 반갑습니다") == "안녕하세요 반갑습니다"
    assert respacer.space("학교 에서 친구를만났다") == "학교에서 친구를 만났다"
    for kept in (
        "학교\t에서 왔다",
        "학교  에서 왔다",
        "번호는 010 0000 1234",
        "https://example.com/ 에서 봐라",
    ):
        assert respacer.space(kept) == kept


def test_a_well_spaced_line_gets_no_lone_doubtful_space(spacer, messages):
    suggestions = list(spacer.suggest_many(line for line in messages if line.count(" ") >= 2))
    assert all(one.gaps[0].probability >= 0.9 for one in suggestions if len(one.gaps) == 1)
    assert sum(not one.gaps for one in suggestions) >= 0.97 * len(suggestions)
    assert spacer.space("오늘 저녁에 밥을먹었다") == "오늘 저녁에 밥을 먹었다"


def test_the_size_limit_is_named_and_earlier_lines_still_come(spacer):
    assert spacer.space("ㅋ" * MAX_CHARACTERS) == "ㅋ" * MAX_CHARACTERS
    results = spacer.space_many(["밥을먹었다", "가" * (MAX_CHARACTERS + 1)])
    assert next(results) == "밥을 먹었다"
    with pytest.raises(TextTooLongError, match="1,000,000"):
        next(results)


def test_a_dictionary_entry_without_a_part_of_speech_is_spaced(spacer):
    assert spacer.space("밥을먹었스빈다").startswith("밥을 먹었")


def test_wrong_types_are_named(spacer):
    with pytest.raises(TypeError, match="not bytes"):
        spacer.space(b"abc")
    with pytest.raises(TypeError, match="list of texts"):
        next(spacer.space_many("한줄"))
    with pytest.raises(TypeError, match="list of entries"):
        Spacer(words="꽃분이")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:1_000_000] + bytes([data[1_000_000] ^ 1]) + data[1_000_001:],
    ],
)
def test_a_damaged_model_says_how_to_mend_it(tmp_path, damage):
    path = tmp_path / "model.npz"
    path.write_bytes(damage(SHIPPED_MODEL.read_bytes()))
    with pytest.raises(ModelError, match=r"is damaged\. Give a model"):
        Spacer(model=path)


def test_a_model_in_an_earlier_format_is_to_be_trained_again(tmp_path):
    np.savez(tmp_path / "old.npz", about='{"format": 1}')
    with pytest.raises(ModelError, match=r"another release of Teum\. Train it again"):
        Spacer(model=tmp_path / "old.npz")


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(ModelError, match=r"gone\.npz cannot be read"):
        Spacer(model=tmp_path / "gone.npz")


def test_the_shipped_model_is_under_25_mb():
    assert SHIPPED_MODEL.stat().st_size < 25_000_000


def test_spacing_loads_neither_qt_nor_torch():
    program = (
        "import sys, teum; teum.Spacer().space('가나다'); print({'torch', 'PySide6'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
