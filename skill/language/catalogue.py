"""Finds the language for a locale."""

from functools import cache
from pathlib import Path

from skill.games.registry import GAMES
from skill.language.language import Language

FOLDER = Path(__file__).parents[1] / "locales"
DEFAULT_LOCALE = "en-US"


def language_for(locale: str, own_names: bool = False, root: Path = FOLDER) -> Language:
    """A locale with no folder under `root` gets the default."""
    code = locale[:2] if locale[:2] in _codes(root) else DEFAULT_LOCALE[:2]
    return _language(root, code, own_names, tuple(game.folder for game in GAMES.values()))


@cache
def _codes(root: Path) -> frozenset[str]:
    return frozenset(path.parent.name for path in root.glob("*/commands.toml"))


@cache
def _language(root: Path, code: str, own_names: bool, games: tuple[Path, ...]) -> Language:
    return Language(code, (root / code, *(game / code for game in games)), own_names)
