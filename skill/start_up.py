"""A faster cold start."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quickly() -> Iterator[None]:
    # Pydantic would read every library's metadata in search of plug-ins, and there are none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")
    # Imports make many objects and no garbage, so the collector would search them in vain.
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        # Nearly all of a turn's objects are freed by their counts, so it need seldom look.
        gc.set_threshold(50_000)
        gc.enable()
