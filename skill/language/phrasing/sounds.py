"""The sounds, all from Amazon's sound library, which needs no hosting."""

from typing import NamedTuple

_SHOW = "soundbank://soundlibrary/ui/gameshow/amzn_ui_sfx_gameshow_"
_CROWD = "soundbank://soundlibrary/human/amzn_sfx_crowd_"


class Sound(NamedTuple):
    url: str
    # An upper estimate, for staying within Alexa's limit on audio.
    seconds: int


SOUNDS = {
    "intro": Sound(_SHOW + "intro_01", 10),
    "think": Sound(_SHOW + "bridge_01", 10),
    "react": Sound(_SHOW + "bridge_02", 10),
    "right": Sound(_SHOW + "positive_response_01", 3),
    "wrong": Sound(_SHOW + "negative_response_01", 3),
    "surprise": Sound(_SHOW + "neutral_response_01", 3),
    "cheese": Sound(_CROWD + "boo_01", 3),
    "fanfare": Sound(_SHOW + "outro_01", 10),
    "cheer": Sound(_CROWD + "cheer_med_01", 6),
    "wait": Sound(_SHOW + "waiting_loop_30s_01", 33),
    "long_wait": Sound(_SHOW + "countdown_loop_64s_minimal_01", 65),
}
