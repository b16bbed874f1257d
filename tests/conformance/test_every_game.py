"""Every registered game can be played on every surface, in every language."""

import re
from pathlib import Path

import pytest

from skill.games.registry import GAMES
from skill.party import moves
from tests.conformance import two_cups
from tests.conformance.surfaces import SURFACES
from tests.support import pseudo_locale
from tests.support.bot import CROWD
from tests.support.languages import DISTINCT_LOCALES
from tests.support.table import FAMILY

SKILL = Path(__file__).parents[2] / "skill"
on_every_surface = pytest.mark.parametrize("surface", SURFACES)


def seating(game, names=FAMILY):
    """Set-up is by typed inputs, which are the same in any language."""

    def seat(table):
        table.sends(moves.Opened())
        table.sends(moves.Command(name="play", game=game, length="quick"))
        table.sends(moves.Names(tuple(names)))
        if len(names) == 1:
            table.sends(moves.Command(name="just_me"))
        while not table.party.state:
            table.sends(moves.Press(0))
        table.played = table.echo.open()
        return table

    return seat


def check(evening):
    assert evening.table.view["winners"]
    assert evening.reveals
    assert all(evening.reveals.values()), evening.reveals


@on_every_surface
@pytest.mark.parametrize("game", [*GAMES, two_cups.GAME.key])
def test_a_game_is_played_to_its_winner_and_every_reveal_is_shown(third_game, surface, game):
    check(surface(seating(game)))


@on_every_surface
@pytest.mark.parametrize("game", [*GAMES, two_cups.GAME.key])
def test_no_english_shows_in_another_language(third_game, surface, game):
    folder = pseudo_locale.locales_folder()
    evening = surface(seating(game), locales=folder, locale=pseudo_locale.LOCALE)
    check(evening)
    initials = [name[:2] for name in FAMILY]
    allowed = [*FAMILY, *initials, *evening.given, evening.table.view["room"] or ""]
    assert pseudo_locale.english_in(" ".join(evening.shown), allowed) == []


@on_every_surface
@pytest.mark.parametrize(
    ("game", "people"),
    [*(("funny_you_should_ask", n) for n in (1, 2, 7, 12)), ("cheese_touch", 12)],
)
def test_so_is_every_size_of_table(surface, game, people):
    check(surface(seating(game, CROWD[:people])))


@on_every_surface
@pytest.mark.parametrize("game", list(GAMES))
@pytest.mark.parametrize("locale", [each for each in DISTINCT_LOCALES if each != "en-US"])
def test_so_is_every_language(surface, game, locale):
    check(surface(seating(game), locale=locale))


def test_a_third_game_is_offered_explained_and_kept(third_game, table):
    assert "Two Cups" in table.opens()
    assert "Two Cups is all luck" in table.says("the rules")
    table.says("two cups", "Ana and Ben", "yes", "stop")
    assert "Where is the" in table.opens()
    assert "moves three" in table.says("explain lucky")


def test_no_front_end_names_a_game_or_anything_in_one():
    own = {key for game in GAMES.values() for key in (game.key, *game.art)} - {"token", "lucky"}
    own |= {"laughed", "slips", "subject_answered", "cheese"}
    named = re.compile(rf"""["'.#]({"|".join(own)})\b""")
    # `play --json` has promised "cheese", the page has its own slips, and a deck is not a game.
    excused = {
        ("json_lines.py", "cheese"),
        ("cards.py", "randomness"),
        ("slips.js", "slips"),
        ("base.css", "slips"),
    }
    for folder in ("alexa", "web", "terminal", "views", "host"):
        for path in (SKILL / folder).rglob("*"):
            if path.suffix in (".py", ".js", ".css", ".html", ".svg", ".json"):
                found = {(path.name, name) for name in named.findall(path.read_text("utf-8"))}
                assert found <= excused, path
