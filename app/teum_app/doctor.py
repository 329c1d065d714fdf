"""What works on this computer, and how to mend the rest.

The texts are a plain file rather than a Qt translation, because Qt may be the thing that is broken.
"""

import sys
import tempfile
import tomllib
from contextlib import closing
from functools import cache
from typing import Any, NamedTuple

from teum_app import folders
from teum_app.desktop.factory import open_desktop
from teum_app.desktop.protocols import DesktopError, Finding
from teum_app.flow.spacer_process import SpacerProcess
from teum_app.settings import Settings
from teum_app.settings_format import Condition
from teum_app.store import read_settings, stored_settings
from teum_resources import FOLDER

SAMPLE = "오늘날씨가좋다"


class Line(NamedTuple):
    works: bool
    verdict: str
    title: str
    remedy: str
    """Empty for what works."""


def report() -> tuple[str, bool]:
    """The text in the person's language, and whether everything works."""
    findings, language = examine(), stored_settings().language
    text = [summary(findings, language), ""]
    for line in explain(findings, language):
        text.append(f"[{line.verdict}] {line.title}")
        if line.remedy:
            text.append(f"    {line.remedy}")
    return "\n".join(text), all(finding.works for finding in findings)


def examine() -> list[Finding]:
    """Changes no setting, and binds no key, so that it can run beside the app."""
    return [*_engine(stored_settings()), *_settings(), *_qt(), *_desktop()]


def summary(findings: list[Finding], language: str) -> str:
    faults = sum(not finding.works for finding in findings)
    return str(texts()["words"][language]["faults" if faults else "all_well"]).format(count=faults)


def explain(findings: list[Finding], language: str) -> list[Line]:
    """Faults come first."""
    lines = []
    for finding in sorted(findings, key=lambda finding: finding.works):
        text = texts()["topics"][finding.topic][language]
        verdict = texts()["words"][language]["works" if finding.works else "fails"]
        remedy = "" if finding.works else text.get(sys.platform, text["remedy"])
        lines.append(
            Line(finding.works, verdict, text["title"], remedy.format(folder=folders.settings_folder()))
        )
    return lines


@cache
def texts() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "translations" / "doctor.toml").read_text("utf-8"))


def _engine(settings: Settings) -> list[Finding]:
    findings = [Finding("model", _spaces("cpu"))]
    if findings[0].works and settings.device not in ("auto", "cpu"):
        findings.append(Finding("device", _spaces(settings.device)))
    return findings


def _spaces(device: str) -> bool:
    """As the app does it, so that a native library that crashes or hangs is a finding too."""
    try:
        with closing(SpacerProcess(device=device)) as spacer:
            return " " in spacer.suggest(SAMPLE).text
    except Exception:  # Whatever went wrong, this is where it is told.
        return False


def _settings() -> list[Finding]:
    try:
        condition = read_settings().condition
    except OSError:
        file = Finding("settings_readable", False)
    else:
        topic = "settings_release" if condition is Condition.NEWER else "settings_file"
        file = Finding(topic, condition is Condition.WHOLE)
    return [Finding("settings_folder", _can_save()), file]


def _can_save() -> bool:
    try:
        folders.settings_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folders.settings_folder()) as probe:
            probe.write(b"A full disk still lets an empty file be made.")
    except OSError:
        return False
    return True


def _qt() -> list[Finding]:
    try:
        from teum_app.ui.doctor.checks import examine_qt
    except ImportError:
        return [Finding("qt", False)]
    return examine_qt()


def _desktop() -> list[Finding]:
    try:
        with closing(open_desktop()) as desktop:
            return [Finding("desktop", True), *desktop.examine()]
    except DesktopError:
        return [Finding("desktop", False)]
