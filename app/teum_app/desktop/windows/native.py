"""The Windows calls that pywin32 lacks, and the one way to send a message to another program."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import (  # type: ignore[attr-defined, unused-ignore]
    POINTER,
    WINFUNCTYPE,
    WinDLL,
    get_last_error,
    set_last_error,
)
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LONG, LPARAM, LPVOID, LPWSTR, RECT, UINT, WORD, WPARAM
from typing import Any

import pywintypes
import winerror

from teum_app.desktop.protocols import DEADLINE, DesktopError, Unresponsive

_SMTO_ERRORONEXIT = 0x20
_INPUT_KEYBOARD = 1


class GuiThreadInfo(ctypes.Structure):
    _fields_ = (
        ("size", DWORD),
        ("flags", DWORD),
        ("active", HWND),
        ("focus", HWND),
        ("other_windows", HWND * 4),
        ("caret", RECT),
    )


class KeyInput(ctypes.Structure):
    _fields_ = (("key", WORD), ("scan_code", WORD), ("flags", DWORD), ("time", DWORD), ("extra", WPARAM))


class Input(ctypes.Structure):
    """All zeros is a mouse event that does nothing."""

    # The padding makes up the size of MOUSEINPUT, the largest member of the union.
    _fields_ = (("type", DWORD), ("keyboard", KeyInput), ("padding", DWORD * 2))


HookProcedure = WINFUNCTYPE(LPARAM, ctypes.c_int, WPARAM, LPARAM)
EventProcedure = WINFUNCTYPE(None, HANDLE, DWORD, HWND, LONG, LONG, DWORD, DWORD)

_user32, _kernel32, _gdi32 = (WinDLL(name, use_last_error=True) for name in ("user32", "kernel32", "gdi32"))


def _declare(function: Any, result: Any, *arguments: Any) -> Any:
    function.restype, function.argtypes = result, arguments
    return function


AddClipboardFormatListener = _declare(_user32.AddClipboardFormatListener, BOOL, HWND)
RemoveClipboardFormatListener = _declare(_user32.RemoveClipboardFormatListener, BOOL, HWND)
GetClipboardData = _declare(_user32.GetClipboardData, HANDLE, UINT)
SetClipboardData = _declare(_user32.SetClipboardData, HANDLE, UINT, HANDLE)
GetClipboardOwner = _declare(_user32.GetClipboardOwner, HWND)
GetOpenClipboardWindow = _declare(_user32.GetOpenClipboardWindow, HWND)
OpenClipboard = _declare(_user32.OpenClipboard, BOOL, HWND)
EmptyClipboard = _declare(_user32.EmptyClipboard, BOOL)
CloseClipboard = _declare(_user32.CloseClipboard, BOOL)
GetClipboardSequenceNumber = _declare(_user32.GetClipboardSequenceNumber, DWORD)
GetEnhMetaFileBits = _declare(_gdi32.GetEnhMetaFileBits, UINT, HANDLE, UINT, LPVOID)
SetEnhMetaFileBits = _declare(_gdi32.SetEnhMetaFileBits, HANDLE, UINT, LPVOID)
SetWindowsHookEx = _declare(_user32.SetWindowsHookExW, HANDLE, ctypes.c_int, HookProcedure, HANDLE, DWORD)
UnhookWindowsHookEx = _declare(_user32.UnhookWindowsHookEx, BOOL, HANDLE)
CallNextHookEx = _declare(_user32.CallNextHookEx, LPARAM, HANDLE, ctypes.c_int, WPARAM, LPARAM)
SetWinEventHook = _declare(
    _user32.SetWinEventHook, HANDLE, DWORD, DWORD, HANDLE, EventProcedure, DWORD, DWORD, DWORD
)
RegisterHotKey = _declare(_user32.RegisterHotKey, BOOL, HWND, ctypes.c_int, UINT, UINT)
UnregisterHotKey = _declare(_user32.UnregisterHotKey, BOOL, HWND, ctypes.c_int)
SetTimer = _declare(_user32.SetTimer, WPARAM, HWND, WPARAM, UINT, LPVOID)
KillTimer = _declare(_user32.KillTimer, BOOL, HWND, WPARAM)
SetForegroundWindow = _declare(_user32.SetForegroundWindow, BOOL, HWND)
GetAncestor = _declare(_user32.GetAncestor, HWND, HWND, UINT)
IsWindowUnicode = _declare(_user32.IsWindowUnicode, BOOL, HWND)
GetGUIThreadInfo = _declare(_user32.GetGUIThreadInfo, BOOL, DWORD, POINTER(GuiThreadInfo))
GlobalSize = _declare(_kernel32.GlobalSize, ctypes.c_size_t, HANDLE)
QueryFullProcessImageName = _declare(
    _kernel32.QueryFullProcessImageNameW, BOOL, HANDLE, DWORD, LPWSTR, POINTER(DWORD)
)
_SendInput = _declare(_user32.SendInput, UINT, UINT, POINTER(Input), ctypes.c_int)
_SendMessageTimeout = _declare(
    _user32.SendMessageTimeoutW, LPARAM, HWND, UINT, WPARAM, LPARAM, UINT, UINT, POINTER(LPARAM)
)


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except pywintypes.error as error:
        raise DesktopError(f"{error.funcname} failed with Windows error {error.winerror}") from error


def send_message(window: int, message: int, wparam: int = 0, lparam: int = 0) -> int:
    """Windows carries pointers to another process only for the messages below WM_USER."""
    result = LPARAM()
    set_last_error(0)  # It may fail without setting one, and an earlier timeout would be reported again.
    if _SendMessageTimeout(window, message, wparam, lparam, _SMTO_ERRORONEXIT, int(DEADLINE * 1000), result):
        return result.value
    error = get_last_error()
    if error == winerror.ERROR_TIMEOUT:
        raise Unresponsive(f"Message {message:#x} got no answer")
    raise DesktopError(f"Message {message:#x} failed with Windows error {error}")


def send_keys(*keys: KeyInput) -> None:
    """No other input comes between the keys of one call."""
    inputs = (Input * len(keys))(*(Input(_INPUT_KEYBOARD, key) for key in keys))
    if _SendInput(len(inputs), inputs, ctypes.sizeof(Input)) != len(inputs):
        raise DesktopError(f"SendInput failed with Windows error {get_last_error()}")


def earn_foreground() -> None:
    """Windows lets a process take the foreground when the last input event was its own."""
    _SendInput(1, Input(), ctypes.sizeof(Input))
