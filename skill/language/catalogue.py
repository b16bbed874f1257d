"""Finds the language for a locale. Each folder under locales/ is one."""

from functools import cache
from pathlib import Path

from skill.games.registry import GAMES
from skill.language.language import Data, Language

FOLDER = Path(__file__).parents[1] / "locales"
DEFAULT_LOCALE = "en-US"


def locales(root: Path = FOLDER) -> list[str]:
    """Every locale on offer, the default language's first."""
    codes = sorted(_codes(root), key=lambda code: (code != DEFAULT_LOCALE[:2], code))
    return [locale for code in codes for locale in _about(root, code)["locales"]]


def language_for(locale: str, own_names: bool = False, root: Path = FOLDER) -> Language:
    """An unknown region gets its language's first, and an unknown language the default."""
    code = locale[:2] if locale[:2] in _codes(root) else DEFAULT_LOCALE[:2]
    known = _about(root, code)["locales"]
    games = tuple(game.folder for game in GAMES.values())
    return _language(root, locale if locale in known else known[0], own_names, games)


def every_language(first: Language, root: Path = FOLDER) -> list[Language]:
    """`first`, and then the others that are shipped."""
    others = sorted(_codes(root) - {first.code})
    return [first, *(language_for(code, first.own_names, root) for code in others)]


@cache
def _codes(root: Path) -> frozenset[str]:
    return frozenset(path.parent.name for path in root.glob("*/language.toml*"))


@cache
def _about(root: Path, code: str) -> Data:
    about: Data = Language(code, (root / code,)).data("language")["language"]
    return about


@cache
def _language(root: Path, locale: str, own_names: bool, games: tuple[Path, ...]) -> Language:
    code = locale[:2]
    region = _about(root, code).get("regions", {}).get(locale)
    regional = [root / code / "regions" / region] if region else []
    return Language(locale, (root / code, *regional, *(game / code for game in games)), own_names)
