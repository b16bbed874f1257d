"""Numbers in words: "a hundred and one", "quatre-vingt-dix", "einundzwanzig"."""

from collections.abc import Mapping, Sequence
from typing import Any

from skill.language.hearing.words import Words

_LONGEST_NAME = 3  # words


class Numbers:
    """Reads numbers as a language's numbers.toml describes them."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._values: dict[str, int] = data["values"]
        self._names: dict[str, str] = {
            str(value): name for name, value in reversed(self._values.items())
        }
        self._joiners: dict[str, int] = data["joiners"]
        self._units_first: bool = data.get("units_first", False)
        self._run_together: bool = data.get("run_together", False)
        self._take_teens: list[int] = data.get("take_teens", [])

    def value(self, word: str) -> int | None:
        return int(word) if word.isdecimal() and len(word) < 16 else self._values.get(word)

    def name(self, word: str) -> str:
        """A small number in digits as its word; any other word as it is."""
        return self._names.get(word, word)

    def in_digits(self, words: Sequence[str]) -> Words:
        """A number of several words, or of several run together, becomes one word in digits."""
        joined: list[str] = []
        while words:
            value, length = self._read(words)
            if not length and self._run_together and (parts := self._parts(words[0])):
                value, length = self._read(parts)
                joined.append(str(value) if length == len(parts) else words[0])
                length = 1
            else:
                joined.append(str(value) if length > 1 else words[0])
            words = words[max(length, 1) :]
        return tuple(joined)

    def _read(self, words: Sequence[str]) -> tuple[int, int]:
        """The number that the words begin with, and how many of them it takes."""
        total = group = last = length = 0
        room = 1000  # What is added next must be smaller: "twenty five", but not "two three".
        if words[0].isdecimal() and len(words[0]) <= 3:
            group, room, length = int(words[0]), 0, 1
        while length < len(words):
            joined = bool(length) and last >= self._joiners.get(words[length], float("inf"))
            value, size = self._next(words[length + joined :])
            if length and words[length] == "000":
                value, size = 1000, 1
            if not size:
                break
            if value >= 1000 and not joined:
                total, group, room = total + (group or 1) * value, 0, 1000
            elif value == 100 and group < 100 and not joined:
                group, room = (group or 1) * 100, 100
            elif self._units_first and joined and 0 < last < 10 and value in range(20, 100, 10):
                group, room = group + value, 0
            elif not length or 0 < value < room:
                group, room = group + value, self._room_after(value)
            else:
                break
            last, length = value, length + joined + size
        return total + group, length

    def _room_after(self, value: int) -> int:
        if value >= 100:
            return 100
        if value in self._take_teens:
            return 20
        return 10 if value >= 20 and value % 10 == 0 and not self._units_first else 0

    def _next(self, words: Sequence[str]) -> tuple[int, int]:
        for size in range(min(len(words), _LONGEST_NAME), 0, -1):
            if (value := self._values.get(" ".join(words[:size]))) is not None:
                return value, size
        return 0, 0

    def _parts(self, word: str) -> list[str] | None:
        """The number words that this one is made of, if it is made of nothing else."""
        if not word:
            return []
        for end in range(min(len(word), 12), 0, -1):
            is_a_part = word[:end] in self._values or word[:end] in self._joiners
            if is_a_part and (rest := self._parts(word[end:])) is not None:
                return [word[:end], *rest]
        return None
