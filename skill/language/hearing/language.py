"""The word lists in `en/`, each read when it is first needed."""

import re
from functools import cache
from itertools import product
from typing import Any


@cache
def data(file: str) -> dict[str, Any]:
    # Imported here so that loading the skill does not pay for them.
    import tomllib
    from pathlib import Path

    return tomllib.loads(
        (Path(__file__).parents[2] / "locales/en/hearing" / f"{file}.toml").read_text("utf-8")
    )


@cache
def phrases(file: str, key: str) -> frozenset[str]:
    return frozenset(expand(data(file)[key]))


def expand(listing: str) -> list[str]:
    """The phrases of a comma-separated list, where "(i|we) say" stands for two."""
    found = []
    for entry in listing.split(","):
        if "(" in entry:
            parts = [part.split("|") for part in re.split(r"[()]", entry)]
            found += ["".join(choice) for choice in product(*parts)]
        else:
            found.append(entry)
    return [" ".join(words) for phrase in found if (words := phrase.split())]
