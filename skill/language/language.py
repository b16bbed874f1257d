"""A language: what Alexa says, what players may say, what things are called, and the cards."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

Data = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Language:
    """Each file is read when it is first needed."""

    # Such as "en-GB".
    locale: str
    # Each is laid over the one before: the language's, then a region's or a game's own.
    folders: tuple[Path, ...]
    # Swaps other people's trademarks for names of our own.
    own_names: bool = False
    _read: dict[str, Data] = field(default_factory=dict, repr=False)

    @property
    def code(self) -> str:
        """The folder's name, such as "en"."""
        return self.locale[:2]

    def files(self, pattern: str) -> list[Path]:
        return [path for folder in self.folders for path in sorted(folder.glob(pattern))]

    def data(self, name: str) -> Data:
        """A TOML file such as "hearing/talk", or all those that fit "pages/*", merged."""
        if name not in self._read:
            self._read[name] = _merged(map(_parsed, self.files(f"{name}.toml")))
        return self._read[name]

    @cached_property
    def shared(self) -> Data:
        return self.data("*")

    @cached_property
    def games(self) -> Mapping[str, Data]:
        return {path.stem: self.data(f"games/{path.stem}") for path in self.files("games/*.toml")}

    @cached_property
    def commands(self) -> Mapping[str, Data]:
        return self._everywhere("commands")

    @cached_property
    def terms(self) -> Mapping[str, Mapping[str, tuple[str, ...]]]:
        """group -> term -> the phrases for it, its proper name first"""
        return {
            group: {term: self._phrases(entry) for term, entry in entries.items()}
            for group, entries in self._everywhere("names").items()
        }

    @cached_property
    def names(self) -> Mapping[str, str]:
        return {term: said[0] for group in self.terms.values() for term, said in group.items()}

    def phrases(self, terms: Iterable[str]) -> dict[str, tuple[str, ...]]:
        known = {term: said for group in self.terms.values() for term, said in group.items()}
        return {term: known[term] for term in terms}

    def entry(self, kind: str, key: str, game: str | None) -> Data:
        """One of the "lines" or "questions". A game's own comes first, to replace a shared one.

        A key such as "undone.skip_card" falls back on "undone".
        """
        for scope in (self.games.get(game or "", {}), self.shared, *self.games.values()):
            if (found := scope.get(kind, {}).get(key)) is not None:
                return found if isinstance(found, dict) else {"say": found}
        if "." in key:
            return self.entry(kind, key.partition(".")[0], game)
        raise KeyError(f"the language {self.code} has no {kind}.{key}")

    def _everywhere(self, kind: str) -> Data:
        return _merged(scope.get(kind, {}) for scope in (self.shared, *self.games.values()))

    def _phrases(self, entry: list[str] | Data) -> tuple[str, ...]:
        if isinstance(entry, list):
            return tuple(entry)
        return tuple(entry["own" if self.own_names else "usual"])


def _parsed(path: Path) -> Data:
    """The Lambda build leaves a JSON copy of each file, which spares a cold start the parser."""
    if (copy := path.with_suffix(".toml.json")).exists():
        return dict(json.loads(copy.read_bytes()))
    import tomllib

    return tomllib.loads(path.read_text(encoding="utf-8"))


def _merged(layers: Iterable[Data]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            is_nested = isinstance(value, dict) and isinstance(merged.get(key), dict)
            merged[key] = _merged((merged[key], value)) if is_nested else value
    return merged
