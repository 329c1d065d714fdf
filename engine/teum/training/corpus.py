"""Reads folders of spaced text, and draws messages from them."""

import lzma
import re
import tomllib
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import accumulate, count, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from teum.errors import CorpusError
from teum.training.noise import as_message
from teum.training.rewording import Rewording

MODEL_WRITTEN = Path(__file__).parent / "messages"
_PATTERNS = ("*.txt", "*.txt.xz")
_NEVER_TRAINED_ON = {"test", "dev"}
_HELD_OUT_ONE_IN = 100
_PASSAGE_MESSAGES = 32
"""Neighbouring lines repeat each other's rare words. Drawn together, they leave the counts together."""
_REWORDED_SHARE = 0.25
_PIECE = re.compile(r"\S.{0,240}(?:[.?!](?= )|$)|\S.{0,240}(?= )|\S{1,240}")
_KOREAN = re.compile(r"[가-힣]")
_LONG_RUN = re.compile(r"[가-힣]{8}")


class Spacing(IntEnum):
    EDITED = 0
    CROWD = 1
    CARELESS = 2


class Kind(IntEnum):
    """Each has its own habits, above all in compound nouns, so n-grams are counted for each apart."""

    TALK = 0
    DICTIONARY = 1
    PROSE = 2
    UNEDITED = 3
    ENCYCLOPEDIA = 4
    TERMS = 5


class Message(NamedTuple):
    text: str
    source: "Source"
    lines: list[str]
    """What it was made from."""


@dataclass(frozen=True)
class Source:
    name: str
    lines: list[str]
    held_out: list[str]
    weight: float
    spacing: Spacing
    chatty: bool
    house_style: Kind | None = None

    @property
    def kind(self) -> Kind:
        if self.spacing is not Spacing.EDITED:
            return Kind.UNEDITED
        if self.house_style is not None:
            return self.house_style
        return Kind.TALK if self.chatty else Kind.PROSE

    @property
    def joins(self) -> tuple[int, ...]:
        """Equally likely numbers of lines in one message."""
        return (1, 1, 1, 2, 2, 3) if self.chatty else (1,)


def text_files(path: Path) -> list[Path]:
    """The file itself, or the text files under a folder."""
    if path.is_file():
        return [path]
    files = sorted(file for pattern in _PATTERNS for file in path.rglob(pattern))
    if not files:
        raise CorpusError(f"{path} holds no .txt or .txt.xz file.")
    return files


def name_of(file: Path) -> str:
    return file.name.removesuffix(".xz").removesuffix(".txt")


def read_lines(file: Path) -> list[str]:
    """The lines that have Korean in them, in NFC and with single spaces."""
    try:
        data = file.read_bytes()
        text = (lzma.decompress(data) if file.suffix == ".xz" else data).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise CorpusError(f"{file} is not UTF-8. Save it as UTF-8.") from error
    except lzma.LZMAError as error:
        raise CorpusError(f"{file} is damaged: {error}.") from error
    lines = unicodedata.normalize("NFC", text).splitlines()
    return [" ".join(line.split()) for line in lines if _KOREAN.search(line)]


def load_sources(folder: Path) -> list[Source]:
    """The folder's files, but for those under `test` or `dev`, and the model-written messages and terms."""
    mix = tomllib.loads(Path(__file__).with_name("mix.toml").read_text("utf-8"))
    files = [
        file for file in text_files(folder) if _NEVER_TRAINED_ON.isdisjoint(file.relative_to(folder).parts)
    ]
    sources = [_source(file, **mix.get(name_of(file), mix["default"])) for file in files]
    if not any(source.lines for source in sources):
        raise CorpusError(f"{folder} holds no Korean text to train on.")
    written = [
        _source(file, **mix.get(name_of(file), mix["model-written"]))
        for file in text_files(MODEL_WRITTEN / "train")
    ]
    # A small folder must not drown: it gets at least half of the training.
    scale = min(1, _weighted_size(sources) / _weighted_size(written))
    sources += [replace(source, weight=source.weight * scale) for source in written]
    # Bare terms are counted and never drawn, so the network learns from real text how far to trust them.
    sources.append(_source(MODEL_WRITTEN / "terms.txt", 0, "edited", chatty=False, style="terms"))
    return [source for source in sources if source.lines]


def _weighted_size(sources: list[Source]) -> float:
    return sum(source.weight * sum(map(len, source.lines)) for source in sources)


def _source(file: Path, weight: float, spacing: str, chatty: bool, style: str | None = None) -> Source:
    house_style = Kind[style.upper()] if style else None
    source = Source(name_of(file), [], [], weight, Spacing[spacing.upper()], chatty, house_style)
    for line in read_lines(file):
        if source.spacing is Spacing.CARELESS and (_LONG_RUN.search(line) or line.count(" ") * 6 < len(line)):
            continue
        is_held_out = zlib.crc32(line.encode()) % _HELD_OUT_ONE_IN == 0
        (source.held_out if is_held_out else source.lines).extend(_PIECE.findall(line))
    return source


def draw_messages(sources: list[Source], random: Random) -> Iterator[Message]:
    """An endless stream of noisy messages with their spaces, in passages of lines that follow each other."""
    shares = list(accumulate(source.weight * len(source.lines) / fmean(source.joins) for source in sources))
    rewording = Rewording(random)
    while True:
        (source,) = random.choices(sources, cum_weights=shares)
        places = count(random.randrange(len(source.lines)))
        for size in random.choices(source.joins, k=_PASSAGE_MESSAGES):
            sentences = lines = [source.lines[place % len(source.lines)] for place in islice(places, size)]
            if source.chatty and random.random() < _REWORDED_SHARE:
                sentences = [rewording.reword(sentence) for sentence in sentences]
            elif source.spacing is Spacing.EDITED and random.random() < 0.04:
                rewording.learn(sentences[0])
            yield Message(as_message([*sentences], random, chatty=source.chatty), source, lines)
