import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from teum.features import NO_NGRAM, Vocabulary, ngram_keys

# Keys near both ends of the range and around a bucket's edge, as well as any.
keys = st.integers(0, 40) | st.integers(2**15 - 20, 2**15 + 20) | st.integers(2**32 - 40, 2**32 - 1)
keys |= st.integers(0, 2**32 - 1)


@given(st.sets(keys, max_size=80), st.lists(keys, max_size=40))
def test_the_vocabulary_finds_its_own_keys_and_no_others(known, others):
    ordered = sorted(known | {NO_NGRAM})
    asked = ordered + others
    rows = Vocabulary(np.array(ordered, np.uint32)).rows(np.array(asked, np.uint32))
    assert rows.tolist() == [ordered.index(key) if key in known else NO_NGRAM for key in asked]


def test_a_spelling_by_sound_has_its_own_pairs_and_the_longer_ngrams_of_the_right_one():
    right, heard, other = (ngram_keys(f"\n{word}\n")[3] for word in ("잘했는데", "잘햇는대", "잘했는디"))
    assert (right == heard).tolist() == [False, True, True]
    assert (right == other).tolist() == [True, False, False]
