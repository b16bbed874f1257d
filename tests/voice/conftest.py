import os
import shutil

import pytest

from skill.voice.errors import ModelError
from skill.voice.loading import load_recogniser


def do_without(reason):
    """Skips the test, or in CI fails it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def recogniser():
    """The real one, with the default model. The first run downloads it."""
    if not shutil.which("espeak-ng"):
        do_without("the tests of listening need espeak-ng, to make speech")
    try:
        return load_recogniser(None, print)
    except ModelError as error:
        reason = f"the tests of listening need Whisper: {error}"
    return do_without(reason)
