"""The way in, which can be imported without the extra."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from skill.voice.errors import ModelError

if TYPE_CHECKING:
    from skill.voice.recogniser import Recogniser

DEFAULT_MODEL = "openai/whisper-base"


def load_recogniser(model: str | None, tell: Callable[[str], None]) -> "Recogniser":
    """`tell` is given news of anything slow. Raises ModelError."""
    try:
        from skill.voice.models import open_model
    except ImportError as error:
        raise ModelError(
            f"Listening needs the extra `voice` ({error}). Run `make aloud`, "
            "or `pip install '.[voice]'` in the project's folder."
        ) from error
    return open_model(model or DEFAULT_MODEL, tell)
