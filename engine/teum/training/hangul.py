"""Taking syllables apart and putting them together."""

from teum.symbols import FINALS, INITIALS, VOWELS

JAMO_OF = {
    chr(ord("가") + index): jamo
    for index, jamo in enumerate((i, v, f) for i in INITIALS for v in VOWELS for f in FINALS)
}
SYLLABLE_OF = {jamo: syllable for syllable, jamo in JAMO_OF.items()}
