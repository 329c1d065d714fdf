"""Turns text into the symbols that the network reads.

A span that must never be cut, such as a link or an emoji sequence, becomes one symbol. The network then has
no way to put a space inside it, and a run of a thousand `ㅋ` costs as much as one.
"""

import unicodedata
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
"""Unicode orders the syllables by these three."""

LINE_BREAK = "\n"
FACE, HANJA, JAMO_RUN, UNKNOWN = "♥", "漢", "ㆁ", "◇"
_PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~“”‘’…·※→「」『』《》〈〉"
_JAMO = "".join(map(chr, range(ord("ㄱ"), ord("ㅣ") + 1)))
NON_SYLLABLES = LINE_BREAK + "01249Aa" + FACE + HANJA + JAMO_RUN + UNKNOWN + _PUNCTUATION + _JAMO
"""Every symbol but the Hangul syllables. A model's rows follow this order."""

_SWALLOWED = "\0"
_LOOKALIKES = str.maketrans("ㆍᆞ•‧∙・⋅。、∼〜–—―", ".." + "·····" + ".," + "~~" + "---")

_HANGUL = r"[가-힣\u1100-\u11ff]"
# A link ends the word or number that it was typed right after.
_LETTER = r"(?:(?!(?i:https?://|www\.))[[\p{L}\p{N}]&&\p{GCB=Other}--[\p{Hangul}\p{Han}]])"
_LINK_CHARACTER = r"[[!-~]--[\"<>^]]"
# Korean after a link is part of it where it fills a path segment or a value, or where more link follows.
_LINK = rf"""(?i:[a-z]{{2,8}}://|www\.|[a-z0-9][a-z0-9._@:&+=?\#%~,*-]{{0,60}}\.[a-z]{{2,6}}/)
    (?: {_LINK_CHARACTER}++
      | (?<=[/=\#_+%-]){_HANGUL}++
      | {_HANGUL}++(?=[/&=_%\#+]|[.?-][A-Za-z0-9]) )*+"""
_FACE = r"""(?: \(?\*?\^[-_.,~oO0ㅡㅇㅁㅂ]{0,9}\^[*;^]*+\)?
      | (?P<eye>[-ㅡ@;*+=ㅠㅜㅇ])[_.,ㅁㅅ]{1,9}(?P=eye);*+ | T[_.]T(?![A-Za-z]) | >[_.ㅁ]{0,9}<
      | [:;]-?[)D](?![A-Za-z]) | ;;++ | [ㅋㅎㅠㅜㅡㄷ]{2,}+
      | \p{Regional_Indicator}++ | (?=[\p{Extended_Pictographic}♡☆♩♪♬])\X )++"""
_ATTACHED = r"[\p{M}\p{GCB=Extend}\p{GCB=SpacingMark}\p{GCB=V}\p{GCB=T}]"
_INVISIBLE = r"[\p{Cc}\u200b-\u200f\u2060\ufeff]|\p{GCB=Prepend}++(?!\S)"
_LONE_MARK = r"[.,?!()~\"][가-힣\ \n]"
"""It is its own symbol already, and so common that passing over it halves the time of a scan."""
_SPAN = regex.compile(
    rf"""(?=[^가-힣\ \n])(?!{_LONE_MARK})(?:
      (?P<link>{_LINK})
    | (?P<face>{_FACE})
    | (?P<word>{_LETTER}(?:{_LETTER}++|\p{{M}}++|[-–._/\\@:'’&+=?\#%~,*]{{1,3}}(?={_LETTER}))*+)
    | (?P<syllable>(?=[\u1100-\u115f\ua960-\ua97c])\X)
    | (?P<dots>[.…‥·ㆍᆞᆢ]{{2,}}+|[…‥ᆢ])
    | (?P<hanja>\p{{Han}}++)
    | (?P<jamo>[ㄱ-ㅣ]{{2,}}+)
    | (?P<line_break>[\r\v\f\x1c-\x1e\x85\u2028\u2029])
    | (?P<blank>[\s\x1f])
    | (?P<attached>{_ATTACHED}|{_INVISIBLE})
    | (?P<mark>[!?]++|(?P<repeated>[!-~])(?P=repeated)*+|\X)
    )""",
    regex.VERBOSE | regex.V1,
)
_FIXED_SYMBOLS = {
    "link": "A",
    "face": FACE,
    "dots": "…",
    "hanja": HANJA,
    "jamo": JAMO_RUN,
    "line_break": LINE_BREAK,
    "blank": " ",
    "attached": _SWALLOWED,
}
_DOUBLE_QUOTED = regex.compile(r'"([^"\n]{0,400})"')
_SINGLE_QUOTED = regex.compile(r"'([^'\n]{0,100})'")


class Scan(NamedTuple):
    symbols: str
    positions: NDArray[np.intp]
    """Where each symbol starts in the text."""
    typed: NDArray[np.bool_]
    """Whether white space stands before each symbol."""


def scan(text: str) -> Scan:
    masked = _SPAN.sub(_mask, text)
    # A straight quote takes its space on the outside, so the network needs to know which end it is.
    masked = _SINGLE_QUOTED.sub(r"‘\1’", _DOUBLE_QUOTED.sub(r"“\1”", masked))
    codes = code_points(masked)
    blank = codes == ord(" ")
    positions = np.flatnonzero(~blank & (codes != ord(_SWALLOWED)))
    blanks_so_far = np.cumsum(blank)[positions]
    typed = blanks_so_far > np.concatenate(([0], blanks_so_far[:-1]))
    return Scan(masked.replace(" ", "").replace(_SWALLOWED, ""), positions, typed)


def code_points(symbols: str) -> NDArray[np.uint32]:
    return np.frombuffer(symbols.encode("utf-32-le"), np.uint32)


def is_syllable(codes: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return (codes >= ord("가")) & (codes <= ord("힣"))


def _mask(span: regex.Match[str]) -> str:
    """The span's symbol, padded to the span's length so that positions stay put."""
    text, kind = span[0], span.lastgroup or ""
    symbol = _FIXED_SYMBOLS.get(kind) or (_word_symbol(text) if kind == "word" else _plain_symbol(text))
    return symbol.ljust(len(text), _SWALLOWED)


def _word_symbol(word: str) -> str:
    if not word[0].isnumeric():
        return "A" if word[0].isupper() else "a"
    if not word[-1].isnumeric():
        return "9"
    return str(len(word)) if len(word) in (1, 2, 4) else "0"


def _plain_symbol(text: str) -> str:
    if text[0] in NON_SYLLABLES:
        return text[0]
    symbol = unicodedata.normalize("NFKC", text[:3].translate(_LOOKALIKES))[0]
    return symbol if "가" <= symbol <= "힣" or symbol in _PUNCTUATION else UNKNOWN
