"""The one schema of what a caregiver can set."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from teum.constants import DEVICES


class Mode(StrEnum):
    REVIEW = "review"
    WHEN_SURE = "when_sure"
    ALWAYS = "always"


class Watching(StrEnum):
    OFF = "off"
    OFFER = "offer"
    REPLACE = "replace"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    YELLOW_ON_BLACK = "yellow_on_black"


class Settings(Struct, frozen=True, kw_only=True):
    hotkeys: tuple[str, ...] = ("Pause", "Ctrl+Shift+Space")
    mode: Mode = Mode.REVIEW
    program_modes: dict[str, Mode] = field(default_factory=dict)
    language: Literal["ko", "en"] = "ko"
    text_size: Annotated[int, Meta(ge=18, le=72)] = 28
    theme: Theme = Theme.SYSTEM
    tremor_seconds: Annotated[float, Meta(ge=0, le=5)] = 0.8
    scanning: bool = False
    scan_seconds: Annotated[float, Meta(ge=0.5, le=10)] = 2.0
    read_aloud: bool = False
    floating_button: bool = False
    watching: Watching = Watching.OFF
    respace: bool = False
    device: Literal[DEVICES] = "auto"  # type: ignore[valid-type]  # msgspec reads it at run time.
    start_at_login: bool = False
    paused: bool = False
    locked: bool = False
    first_run_done: bool = False
    words: tuple[str, ...] = ()
