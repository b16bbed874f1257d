"""Colours and outlines. Nothing is told by colour alone: each has a shape or a letter too.

Outlines are SVG paths on a grid of 100 by 100.
"""

from skill.games.art import Look

INK = "#1b1740"
FELT = "#332c73"
WHITE = "#ffffff"
MIST = "#cfc9f5"
CARD = "#fff6df"
GOLD = "#ffd23f"
RIGHT = "#6fe39a"
WRONG = "#ff9a90"
OPTIONS = ("#7fd4ff", "#ffb36b", "#9be58f", "#f7a8e0")

DISC = "M50 5A45 45 0 0 0 50 95A45 45 0 0 0 50 5Z"
STAR = "M50 4L63 35L97 38L71 60L79 94L50 76L21 94L29 60L3 38L37 35Z"
TICK = "M18 54L29 43L43 57L73 25L84 36L43 79Z"
CROSS = "M22 33L33 22L50 39L67 22L78 33L61 50L78 67L67 78L50 61L33 78L22 67L39 50Z"
CROWN = "M10 86L3 22L30 48L50 10L70 48L97 22L90 86Z"

# By a piece's number. One game names its pieces by colour, in this order.
PIECES = (
    Look("#ff6b61", DISC),
    Look("#62a9ff", "M20 9H80Q91 9 91 20V80Q91 91 80 91H20Q9 91 9 80V20Q9 9 20 9Z"),
    Look("#4fd672", "M28 8H72L96 50L72 92H28L4 50Z"),
    Look("#ffe14d", "M50 2L98 50L50 98L2 50Z"),
    Look("#b98aff", "M50 4L96 38L79 93H21L4 38Z"),
    Look("#ff9f3d", "M10 9H90V55Q90 82 50 96Q10 82 10 55Z"),
    Look("#ff9ed6", "M50 18C70-6 100 10 96 42Q90 72 50 95Q10 72 4 42C0 10 30-6 50 18Z"),
    Look("#35d6cb", "M9 91V48C9-8 91-8 91 48V91Z"),
)
