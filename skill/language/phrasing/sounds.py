"""The sounds, all from Amazon's sound library, which needs no hosting."""

from typing import NamedTuple

_SHOW = "soundbank://soundlibrary/ui/gameshow/amzn_ui_sfx_gameshow_"
_CROWD = "soundbank://soundlibrary/human/amzn_sfx_crowd_"


class Sound(NamedTuple):
    url: str
    # As the library lists it.
    seconds: float


SOUNDS = {
    "intro": Sound(_SHOW + "intro_01", 4.39),
    "think": Sound("soundbank://soundlibrary/clocks/ticks/ticks_01", 6.48),
    "react": Sound(_SHOW + "bridge_02", 2.63),
    "right": Sound(_SHOW + "positive_response_01", 1.51),
    "wrong": Sound(_SHOW + "negative_response_01", 0.58),
    "surprise": Sound(_SHOW + "neutral_response_01", 1.08),
    "cheese": Sound(_CROWD + "boo_01", 2.04),
    "fanfare": Sound(_SHOW + "outro_01", 2.74),
    "cheer": Sound(_CROWD + "cheer_med_01", 5.28),
    "wait": Sound(_SHOW + "waiting_loop_30s_01", 31.1),
    "long_wait": Sound(_SHOW + "countdown_loop_64s_minimal_01", 64.15),
}
