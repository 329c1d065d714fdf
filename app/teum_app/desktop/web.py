"""What web pages do alike on every desktop."""

TERMINAL_CLASS = "xterm-helper-textarea"
"""The hidden box through which xterm.js, as in VS Code, takes keys."""


def as_typed(text: str) -> str:
    """Next to formatting, a browser stores a typed space as U+00A0, and copies it as a space."""
    return text.replace("\xa0", " ")
