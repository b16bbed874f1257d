"""How much sound is taken at once."""

from skill.voice.errors import TooMuchSound

MAX_SECONDS = 20
# Room for MAX_SECONDS of stereo at 48 kHz and 16 bits.
MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def refuse_if_too_big(size: int) -> None:
    if size > MAX_BYTES:
        raise TooMuchSound(f"That file is larger than {MAX_MEGABYTES} MB.")
