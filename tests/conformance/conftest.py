import pytest

from skill.games.registry import GAMES
from tests.conformance import two_cups


@pytest.fixture
def third_game(monkeypatch):
    """The one line that registering a game takes."""
    monkeypatch.setitem(GAMES, two_cups.GAME.key, two_cups.GAME)
