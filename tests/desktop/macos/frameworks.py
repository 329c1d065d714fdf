"""Fakes of the macOS frameworks and of pynput, over the fake windows.

They behave as the documentation says that the real ones do. No test here has run on a Mac.
"""

import enum
import os
from contextlib import contextmanager
from types import SimpleNamespace

from tests.desktop.rig import Box
from teum_app.desktop.offsets import from_utf16, to_utf16

NO_VALUE, API_DISABLED, NOT_IMPLEMENTED = -25212, -25211, -25208
UNSUPPORTED, CANNOT_COMPLETE, INVALID_ELEMENT = -25205, -25204, -25202
SHIFT, CONTROL, OPTION, COMMAND = 1 << 17, 1 << 18, 1 << 19, 1 << 20
KEY_DOWN, KEY_UP, TAP_TIMED_OUT = 10, 11, 0xFFFFFFFE
AUTOREPEAT, KEY_CODE, SOURCE_PROCESS = 8, 9, 41
CURRENT_HOST_ONLY = 1

# fmt: off
KEY_CODES = {
    "enter": 0x24, "space": 0x31, "backspace": 0x33, "esc": 0x35, "cmd": 0x37, "shift": 0x38, "ctrl": 0x3B,
    "f8": 0x64, "f15": 0x71, "left": 0x7B, "right": 0x7C,
}
KEYS = {
    "Enter": (0, 0x24), "Escape": (0, 0x35), "Pause": (0, 0x71), "Ctrl+Shift+Space": (COMMAND | SHIFT, 0x31),
    "COPY": (COMMAND, 8), "PASTE": (COMMAND, 9), "SPACE": (0, 0x31),
    "BACKSPACE": (0, 0x33), "EXTEND_LEFT": (SHIFT, 0x7B), "RIGHT": (0, 0x7C), "1": (0, 18), "7": (0, 26),
}
# fmt: on
_ROLES = {Box.DOCUMENT: "AXWebArea", Box.FILE_LIST: "AXOutline", Box.PASSWORD: "AXTextField"}


class Allocated:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class PasteboardItem(Allocated):
    def __init__(self, data=()):
        self.data = dict(data)

    def types(self):
        return list(self.data)

    def dataForType_(self, kind):
        return self.data[kind]

    def setData_forType_(self, data, kind):
        self.data[kind] = data


class Pasteboard:
    def __init__(self):
        self.items, self._count, self._owner = [], 0, None
        self.reaches_other_devices = True

    def changeCount(self):
        return self._count

    def types(self):
        return [kind for item in self.items for kind in item.data]

    def pasteboardItems(self):
        return self.items

    def clearContents(self):
        self.prepareForNewContentsWithOptions_(0)

    def prepareForNewContentsWithOptions_(self, options):
        self.items, self._owner = [], None
        self.reaches_other_devices = not options & CURRENT_HOST_ONLY
        self._count += 1

    def writeObjects_(self, items):
        self.items = items
        return True

    def addTypes_owner_(self, types, owner):
        self.items, self._owner = [PasteboardItem(dict.fromkeys(types))], owner
        return self._count

    def setString_forType_(self, text, kind):
        self.items[0].data[kind] = text.encode()

    def stringForType_(self, kind):
        if kind not in self.types():
            return None
        if self.items[0].data[kind] is None:
            self._owner.pasteboard_provideDataForType_(self, kind)
        return self.items[0].data[kind].decode()


class Mac:
    """The system. Each window is a program of its own, and its own accessibility element."""

    def __init__(self, focus):
        self.focus = focus
        self.programs = {}
        self.pasteboard = Pasteboard()
        self.is_trusted = True
        self.prompts = 0
        self.flags = 0
        self.teum_is_in_front = False
        self.tap = None
        self.tap_is_enabled = True
        self.on_activation = lambda notification: None

    def key_event(self, kind, flags, code, *, repeat=False, process=0):
        event = {"flags": flags, KEY_CODE: code, AUTOREPEAT: repeat, SOURCE_PROCESS: process}
        passed = self.tap(None, kind, event, None) if self.tap and self.tap_is_enabled else event
        if passed and kind == KEY_DOWN and self.focus.window:
            names = {place: name for name, place in KEYS.items()}
            self.focus.window.receive(names.get((flags, code), "other"))

    def modules(self):
        keyboard = self._pynput()
        return {
            "ApplicationServices": self._application_services(),
            "AppKit": self._app_kit(),
            "Quartz": self._quartz(),
            "pynput": SimpleNamespace(keyboard=keyboard),
            "pynput.keyboard": keyboard,
        }

    def _refusal(self, window):
        if not self.is_trusted:
            return API_DISABLED
        return INVALID_ELEMENT if window.is_closed else CANNOT_COMPLETE if window.queue is not None else 0

    def _get(self, window, attribute, _):
        if error := self._refusal(window):
            return error, None
        text, (start, end) = window.text(), window.selection()
        values = {
            "AXFocusedUIElement": window,
            "AXWindow": window,
            "AXFrontmost": self.focus.window is window and not self.teum_is_in_front,
            "AXRole": _ROLES.get(window.control, "AXTextArea"),
            "AXSubrole": "AXSecureTextField" if window.control is Box.PASSWORD else None,
            "AXValue": text,
            "AXSelectedTextRange": (to_utf16(text, start), to_utf16(text, end) - to_utf16(text, start)),
        } | window.attributes
        value = values.get(attribute)
        return (UNSUPPORTED, None) if value is None else (0, value)

    def _set(self, window, attribute, value):
        if error := self._refusal(window):
            return error
        if attribute == "AXSelectedTextRange":
            window.select(from_utf16(window.text(), value[0]), from_utf16(window.text(), sum(value)))
        elif attribute == "AXSelectedText" and "AXDOMIdentifier" not in window.attributes:
            window.replace(*window.selection(), value)
        elif attribute in ("AXFrontmost", "AXMain"):
            self.teum_is_in_front = False
            window.focus()
        return 0

    def _ask_for_trust(self, options):
        self.prompts += options["AXTrustedCheckOptionPrompt"] and not self.is_trusted
        return self.is_trusted

    def _application_services(self):
        return SimpleNamespace(
            kAXErrorAPIDisabled=API_DISABLED,
            kAXErrorAttributeUnsupported=UNSUPPORTED,
            kAXErrorCannotComplete=CANNOT_COMPLETE,
            kAXErrorNoValue=NO_VALUE,
            kAXErrorNotImplemented=NOT_IMPLEMENTED,
            kAXTrustedCheckOptionPrompt="AXTrustedCheckOptionPrompt",
            kAXValueCFRangeType=4,
            AXIsProcessTrusted=lambda: self.is_trusted,
            AXIsProcessTrustedWithOptions=self._ask_for_trust,
            AXUIElementCopyAttributeValue=self._get,
            AXUIElementCreateApplication=self.programs.get,
            AXUIElementCreateSystemWide=object,
            AXUIElementIsAttributeSettable=lambda window, attribute, _: (0, not window.is_read_only),
            AXUIElementSetAttributeValue=self._set,
            AXUIElementSetMessagingTimeout=lambda element, seconds: 0,
            AXValueCreate=lambda kind, value: value,
            AXValueGetValue=lambda value, kind, _: (True, value),
        )

    def _frontmost(self):
        window = self.focus.window
        if window is None or self.teum_is_in_front:
            return SimpleNamespace(processIdentifier=os.getpid)
        return SimpleNamespace(
            processIdentifier=lambda: id(window),
            isTerminated=lambda: window.is_closed,
            executableURL=lambda: SimpleNamespace(lastPathComponent=lambda: window.executable),
        )

    def _app_kit(self):
        center = SimpleNamespace(
            addObserverForName_object_queue_usingBlock_=lambda *given: setattr(
                self, "on_activation", given[3]
            ),
            removeObserver_=lambda observer: None,
        )
        workspace = SimpleNamespace(frontmostApplication=self._frontmost, notificationCenter=lambda: center)
        return SimpleNamespace(
            NSData=SimpleNamespace(dataWithBytes_length_=lambda data, length: data[:length]),
            NSObject=Allocated,
            NSPasteboard=SimpleNamespace(generalPasteboard=lambda: self.pasteboard),
            NSPasteboardContentsCurrentHostOnly=CURRENT_HOST_ONLY,
            NSPasteboardItem=PasteboardItem,
            NSWorkspace=SimpleNamespace(sharedWorkspace=lambda: workspace),
            NSWorkspaceDidActivateApplicationNotification="activated",
        )

    def _create_tap(self, place, order, options, mask, callback, context):
        self.tap = callback if self.is_trusted else None
        return self.tap

    def _quartz(self):
        return SimpleNamespace(
            kCFRunLoopDefaultMode="default",
            kCGEventFlagMaskAlternate=OPTION,
            kCGEventFlagMaskCommand=COMMAND,
            kCGEventFlagMaskControl=CONTROL,
            kCGEventFlagMaskShift=SHIFT,
            kCGEventKeyDown=KEY_DOWN,
            kCGEventKeyUp=KEY_UP,
            kCGEventSourceStateCombinedSessionState=0,
            kCGEventSourceUnixProcessID=SOURCE_PROCESS,
            kCGEventTapOptionDefault=0,
            kCGHeadInsertEventTap=0,
            kCGKeyboardEventAutorepeat=AUTOREPEAT,
            kCGKeyboardEventKeycode=KEY_CODE,
            kCGSessionEventTap=1,
            CFMachPortCreateRunLoopSource=lambda allocator, port, order: port,
            CFMachPortInvalidate=lambda port: setattr(self, "tap", None),
            CFRunLoopAddSource=lambda loop, source, mode: None,
            CFRunLoopGetCurrent=object,
            CFRunLoopRun=lambda: None,
            CGEventGetFlags=lambda event: event["flags"],
            CGEventGetIntegerValueField=lambda event, field: event[field],
            CGEventMaskBit=lambda kind: 1 << kind,
            CGEventSourceFlagsState=lambda state: self.flags,
            CGEventTapCreate=self._create_tap,
            CGEventTapEnable=lambda tap, enable: setattr(self, "tap_is_enabled", enable),
        )

    def _pynput(self):
        mac = self
        keys = enum.Enum("Key", {name: SimpleNamespace(vk=code) for name, code in KEY_CODES.items()})

        class Controller:
            flags = 0

            @contextmanager
            def pressed(self, *modifiers):
                self.flags = sum({keys.cmd: COMMAND, keys.shift: SHIFT}[key] for key in modifiers)
                yield
                self.flags = 0

            def tap(self, key):
                for kind in (KEY_DOWN, KEY_UP):
                    mac.key_event(kind, self.flags, getattr(key, "value", key).vk, process=os.getpid())

        key_code = SimpleNamespace(from_vk=lambda code: SimpleNamespace(vk=code))
        return SimpleNamespace(Controller=Controller, Key=keys, KeyCode=key_code)
