"""Spelling by sound and slips of the finger. Every space stays where it was."""

from random import Random

from teum.features import HEARD_FINALS
from teum.training.hangul import JAMO_OF, SYLLABLE_OF


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split(">") for pair in pairs.split())


_DOUBLE_FINALS = _table(
    "ㄳ>ㄱㅅ ㄵ>ㄴㅈ ㄶ>ㄴㅎ ㄺ>ㄹㄱ ㄻ>ㄹㅁ ㄼ>ㄹㅂ ㄽ>ㄹㅅ ㄾ>ㄹㅌ ㄿ>ㄹㅍ ㅀ>ㄹㅎ ㅄ>ㅂㅅ"
)
_HEARD_VOWELS = _table(
    "ㅐ>ㅔ ㅔ>ㅐ ㅖ>ㅔㅐ ㅒ>ㅐㅖ ㅢ>ㅣㅔㅡ ㅚ>ㅙㅐㅔ ㅙ>ㅚㅐㅔ ㅞ>ㅙㅚ ㅘ>ㅏ ㅝ>ㅓㅗ ㅟ>ㅣ"
)
_DRIFTING_VOWELS = _table("ㅓ>ㅡ ㅡ>ㅓㅜㅣ ㅗ>ㅜ ㅕ>ㅓㅣㅔ ㅔ>ㅣ ㅛ>ㅗ")
_ASPIRATED = _table("ㄱ>ㅋ ㄷ>ㅌ ㅂ>ㅍ ㅈ>ㅊ ㅅ>ㅌ")
_TENSE = _table("ㄱ>ㄲ ㄷ>ㄸ ㅂ>ㅃ ㅅ>ㅆ ㅈ>ㅉ")
_LAX = {tense: lax for lax, tense in _TENSE.items()}
_NASAL = _table("ㄱ>ㅇ ㅂ>ㅁ ㅅ>ㄴ ㅆ>ㄴ ㄷ>ㄴ ㅄ>ㅁ")
_KEY_ROWS = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_KEY_PLACES = {key: (row, column) for row, keys in enumerate(_KEY_ROWS) for column, key in enumerate(keys)}
_NEIGHBOURS = {
    key: [other for other, (r, c) in _KEY_PLACES.items() if abs(r - row) + abs(c - column) == 1]
    for key, (row, column) in _KEY_PLACES.items()
}
_OLD_SPELLINGS = _table(
    "습니>읍니 십시오>십시요 게요>께요 예요>에요 이에요>이예요 며칠>몇일 돼>되 않>안 거야>꺼야 "
    "져>저 쳐>처 졌>젓 쳤>첫 밖에>박게 에>애 데>대 게>개"
)


def by_sound(text: str, rate: float, random: Random) -> str:
    """Write about `rate` of the syllables that sound otherwise the way they sound."""
    for standard, old in _OLD_SPELLINGS.items():
        if standard in text and random.random() < rate:
            text = text.replace(standard, old)
    letters = [*text, " "]
    for index in range(len(text)):
        if letters[index] in JAMO_OF and random.random() < rate:
            letters[index : index + 2] = _as_heard(letters[index], letters[index + 1], random)
    return "".join(letters[:-1])


def _as_heard(syllable: str, following: str, random: Random) -> tuple[str, str]:
    initial, vowel, final = JAMO_OF[syllable]
    if final and following in JAMO_OF and random.random() < 0.65:
        next_initial, *rest = JAMO_OF[following]
        final, next_initial = _run_together(final, next_initial, random)
        following = SYLLABLE_OF[next_initial, rest[0], rest[1]]
    elif not final and following in JAMO_OF and JAMO_OF[following][0] in "ㄱㄴㄹㅁ" and random.random() < 0.1:
        # A consonant is taken for one that was carried over: 걸음 for 거름.
        final, *rest = JAMO_OF[following]
        following = SYLLABLE_OF["ㅇ", rest[0], rest[1]]
    final = HEARD_FINALS.get(final, final)
    if random.random() < 0.4:
        vowel = random.choice(_HEARD_VOWELS.get(vowel, vowel))
    elif random.random() < 0.08:
        vowel = random.choice(_DRIFTING_VOWELS.get(vowel, vowel))
    if random.random() < 0.12:
        initial = _LAX.get(initial, initial)
    return SYLLABLE_OF[initial, vowel, final], following


def _run_together(final: str, initial: str, random: Random) -> tuple[str, str]:
    """How a final and the next initial sound when they meet."""
    parts = _DOUBLE_FINALS.get(final, final)
    stays, moves = parts[:-1], parts[-1]
    if initial == "ㅇ" and final != "ㅇ":
        return ("", stays or "ㅇ") if moves == "ㅎ" else (stays, moves)
    if moves == "ㅎ" and initial in "ㄱㄷㅈ":
        return stays, _ASPIRATED[initial]
    if initial == "ㅎ" and moves in _ASPIRATED:
        return stays, _ASPIRATED[moves]
    if final == initial and initial in "ㄴㄹ":
        return final, "ㅇ"
    if initial in "ㄴㅁ":
        return _NASAL.get(final, final), initial
    if final in _NASAL and random.random() < 0.3:
        return final, _TENSE.get(initial, initial)
    return final, initial


def with_slips(text: str, count: int, random: Random) -> str:
    """Make up to `count` slips on the two-set keyboard."""
    letters = list(text)
    for index in random.choices(range(len(letters)), k=count):
        if letters[index] in JAMO_OF:
            letters[index] = _slip(letters[index], random)
    return "".join(letters)


def _slip(syllable: str, random: Random) -> str:
    initial, vowel, final = jamo = JAMO_OF[syllable]
    part = random.randrange(3 if final else 2)

    def swapped(place: int, key: str) -> str:
        changed = [*jamo[:place], key, *jamo[place + 1 :]]
        return SYLLABLE_OF.get((changed[0], changed[1], changed[2]), syllable)

    neighbour = swapped(part, random.choice(_NEIGHBOURS.get(jamo[part], [jamo[part]])))
    doubled_key = random.choice([initial + syllable, syllable + (final or vowel), syllable * 2])
    wrong_shift = swapped(0, _TENSE.get(initial) or _LAX.get(initial, initial))
    lost_or_stray_key = swapped(2, "" if final else random.choice("ㅇㄴㅅㄹㄱㅁ"))
    uncomposed = random.choice([initial, initial + vowel + final])
    slips = (neighbour, doubled_key, wrong_shift, lost_or_stray_key, uncomposed)
    return random.choices(slips, (5, 2.5, 1, 2.5, 0.7))[0]
