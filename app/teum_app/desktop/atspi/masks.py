"""GTK 4 calls an entry that hides its letters a text box, and GetText hands out the password.

GetStringAtOffset answers from the drawn text instead, so it shows the mask and none of the password.
"""

from collections import Counter

from teum_app.desktop.atspi.node import Node, State

_LINE = 3
"""AtspiTextGranularity."""
_GTK_MASKS = "●•✱✺*"


def hides_its_letters(node: Node) -> bool:
    if node.toolkit() != "GTK" or State.MULTI_LINE in node.states():
        return False
    drawn, _start, _end = node.call("Text", "GetStringAtOffset", "iu", 0, _LINE)
    return is_masked(drawn, node.get("Text", "CharacterCount"))


def is_masked(drawn: str, length: int) -> bool:
    """`length` leaves out a syllable that is being composed, which is drawn unmasked.

    A program may choose any sign for the mask, so `...` counts too. It has nothing to space.
    """
    signs = Counter(sign for sign in drawn if sign.isascii() or not sign.isalpha())
    # GTK can be set to show the last letter for a moment.
    return any(count >= length - (sign in _GTK_MASKS) for sign, count in signs.items())
