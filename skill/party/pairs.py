"""A score for each pair of names. It is stored as a grid, in half the space."""

from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

# first name -> second name -> (times right, times tried)
_Pairs = dict[str, dict[str, tuple[int, int]]]
# Nobody is called this.
_HEADINGS = ""


def _as_grid(pairs: _Pairs) -> dict[str, Any]:
    """A row for each second name, so that a card changes one row: two numbers for each heading."""
    firsts = sorted(pairs)
    rows = {
        second: [number for first in firsts for number in pairs[first].get(second, (0, 0))]
        for second in sorted({second for scores in pairs.values() for second in scores})
    }
    return {_HEADINGS: firsts, **rows} if firsts else {}


def _from_grid(stored: Any) -> Any:
    if not (isinstance(stored, dict) and _HEADINGS in stored):
        return stored
    pairs: _Pairs = {first: {} for first in stored[_HEADINGS]}
    for second, row in stored.items():
        if second != _HEADINGS:
            for first, right, tried in zip(pairs, row[::2], row[1::2], strict=True):
                if tried:
                    pairs[first][second] = (right, tried)
    return pairs


Pairs = Annotated[_Pairs, BeforeValidator(_from_grid), PlainSerializer(_as_grid)]
