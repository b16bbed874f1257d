"""How a game's spaces and token are drawn, on any screen."""

from typing import NamedTuple


class Look(NamedTuple):
    colour: str
    # An SVG path on a grid of 100 by 100. A space with none shows its number.
    outline: str = ""
    # What stands for it in a terminal: no letter, since it serves every language.
    mark: str = "·"


PLAIN = Look("#5a51ad")
ENDS = {
    "start": Look("#9be58f", "M24 12L88 50L24 88Z", "|"),
    "finish": Look("#ffd23f", "M16 8H90L72 33L90 58H27V94H16Z", "⚑"),
}
