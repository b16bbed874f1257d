"""How much sound is taken at once."""

import stat
from pathlib import Path

from skill.voice.errors import SoundError, TooMuchSound

MAX_SECONDS = 20
# Room for MAX_SECONDS of stereo at 48 kHz and 16 bits.
MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def refuse_if_too_big(size: int) -> None:
    if size > MAX_BYTES:
        raise TooMuchSound(f"That file is larger than {MAX_MEGABYTES} MB.")


def read_file(path: Path) -> bytes:
    """Raises SoundError. A pipe or a device might never end, so it is not opened."""
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise SoundError(f"{path} is not a file.")
        refuse_if_too_big(found.st_size)
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise SoundError(f"That file cannot be read: {error}.") from error
