from skill.games.art import Look

_LOOP = "M88 54A38 38 0 1 1 68 20L78 8L90 48L48 44L58 33A22 22 0 1 0 72 54Z"
ART = {
    "ask_again": Look("#7fd4ff", _LOOP, "↻"),
    "switch_forward": Look("#9be58f", "M50 6L92 52H66V92H34V52H8Z", ">"),
    "switch_back": Look("#ff9a90", "M50 94L92 48H66V8H34V48H8Z", "<"),
}
