"""The flow as the windows see it: methods that return at once, and the two threads behind them."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from teum import ModelError, Suggestion
from teum_app import log
from teum_app.desktop.protocols import DEADLINE, Desktop, DesktopError, NoHotkeys, PermissionMissing
from teum_app.flow.clock import Clock
from teum_app.flow.engine import Closed, Engine, MakeSpacer
from teum_app.flow.gate import Gate
from teum_app.flow.presenter import Event, Notice, Presenter
from teum_app.flow.press import PressHandler
from teum_app.flow.records import Declined
from teum_app.flow.spacer_process import SpacerProcess
from teum_app.flow.worker import Worker
from teum_app.settings import Settings, Watching

CLOSE_WAIT = 3 * DEADLINE
"""For a write in progress to be read back, and the clipboard to be restored."""


class Flow:
    """Every method may be called from any thread. The desktop stays the caller's to close."""

    def __init__(
        self,
        desktop: Desktop,
        presenter: Presenter,
        settings: Settings,
        *,
        make_spacer: MakeSpacer = SpacerProcess,
        clock: Clock | None = None,
    ) -> None:
        self._desktop = desktop
        self._presenter = presenter
        self._settings = settings
        self._clock = clock or Clock()
        self._queues_changed = threading.Condition()
        self._flow_thread = Worker("teum-flow", self._queues_changed, self._report)
        self._engine_thread = Worker("teum-engine", self._queues_changed, self._report)
        self._engine = Engine(make_spacer, presenter.notify)
        self._gate = Gate(presenter, lambda: self._settings, self._clock)
        self._handler = PressHandler(
            desktop,
            presenter,
            lambda: self._settings,
            clock=self._clock,
            worker=self._flow_thread,
            gate=self._gate,
            ask_engine=self._ask_engine,
        )
        self._bound_keys: tuple[str, ...] = ()
        self._is_watching = False

    def start(self) -> None:
        self._flow_thread.start()
        self._engine_thread.start()
        self.configure(self._settings)

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        if settings.paused:
            self._listen((), Watching.OFF)
        else:
            self._listen(settings.hotkeys, settings.watching)
        self._engine_thread.post(partial(self._engine.warm_up, settings), "warm-up")

    def press(self) -> None:
        """The hotkey, or anything that acts as it."""
        if self._settings.paused or not self._gate.counts("hotkey"):
            return
        if self._gate.popup_is_open:
            self._presenter.hotkey_pressed()
        else:
            self._flow_thread.post(partial(self._handler.press, self._clock.now()), "press")

    def accept(self, text: str) -> None:
        self._answer(text)

    def cancel(self) -> None:
        self._answer(None)

    def undo(self) -> None:
        if self._gate.counts("undo"):
            self._flow_thread.post(self._handler.undo, "undo")

    def review_clipboard(self) -> None:
        self._flow_thread.post(self._handler.review_clipboard, "press")

    def wait_until_idle(self, timeout: float) -> bool:
        """Block until both threads have nothing to do, as is the case while the popup waits."""
        with self._queues_changed:
            return self._queues_changed.wait_for(
                lambda: self._flow_thread.is_idle and self._engine_thread.is_idle, timeout
            )

    def close(self) -> None:
        """Let go of the keys and forget every text. Blocks while a write is in progress."""
        self._listen((), Watching.OFF)
        self._flow_thread.post(self._handler.close)
        self._flow_thread.stop(CLOSE_WAIT)
        self._engine.close()
        self._engine_thread.stop(CLOSE_WAIT)

    def _answer(self, text: str | None) -> None:
        if reading := self._gate.close_popup():
            self._flow_thread.post(partial(self._handler.answer, reading, text))

    def _ask_engine(self, text: str, then: Callable[[Suggestion], None], slot: Hashable) -> None:
        def suggest() -> None:
            self._flow_thread.post(partial(then, self._engine.suggest(text, self._settings)))

        self._engine_thread.post(suggest, slot)

    def _listen(self, keys: tuple[str, ...], watching: Watching) -> None:
        self._flow_thread.post(partial(self._bind, keys), "bind")
        self._flow_thread.post(partial(self._watch, watching is not Watching.OFF), "watch")

    def _bind(self, keys: tuple[str, ...]) -> None:
        if keys != self._bound_keys:
            try:
                taken = self._desktop.hotkeys.bind(keys, self.press)
            except NoHotkeys:
                # Told during set-up only: after it, `teum trigger` or the floating button does the job.
                taken = [] if self._settings.first_run_done else list(keys)
            self._bound_keys = keys
            if taken:
                self._presenter.notify(Notice(Event.HOTKEY_TAKEN, ", ".join(taken)))

    def _watch(self, wanted: bool) -> None:
        def look() -> None:
            # Nobody has asked for this look, so a clipboard that does not answer is worth no notice.
            with suppress(DesktopError):
                self._handler.clipboard_changed()

        if wanted != self._is_watching:
            # The doctor explains a desktop that cannot watch.
            with suppress(DesktopError):
                self._desktop.clipboard.watch(
                    partial(self._flow_thread.post, look, "look") if wanted else None
                )
                self._is_watching = wanted

    def _report(self, error: Exception) -> None:
        if isinstance(error, Closed):
            return
        if isinstance(error, Declined):
            event = error.event
        elif isinstance(error, PermissionMissing):
            event = Event.PERMISSION_MISSING
        elif isinstance(error, DesktopError):
            event = Event.NOT_RESPONDING
        else:
            event = Event.MODEL_DAMAGED if isinstance(error, ModelError) else Event.UNEXPECTED_ERROR
            log.unexpected(error)
        try:
            self._presenter.notify(Notice(event))
        except Exception as presenter_error:
            log.unexpected(presenter_error)
