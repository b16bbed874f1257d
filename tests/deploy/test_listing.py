"""The store listing describes whichever games are registered."""

from dataclasses import replace

import pytest

from deploy.listing import listing_in
from skill.games.registry import GAMES
from skill.language.catalogue import language_for


@pytest.mark.parametrize(
    ("its_own", "paragraph"),
    [
        ("", "There is also Snap, for 2 to 5 players."),
        ('games.snap = "{game} is over in a minute."', "Snap is over in a minute."),
    ],
)
def test_a_third_game_is_listed_from_its_own_folder(tmp_path, monkeypatch, its_own, paragraph):
    english = language_for("en-US")
    before = listing_in(english)
    for name, text in {
        "games/snap": 'names.games.snap = ["Snap"]',
        "store/listing": its_own,
    }.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / f"{name}.toml").write_text(text)
    snap = replace(GAMES["cheese_touch"], key="snap", fewest=2, most=5)
    monkeypatch.setattr("deploy.listing.GAMES", GAMES | {"snap": snap})

    after = listing_in(replace(english, folders=(*english.folders, tmp_path), _read={}))
    assert paragraph in after.description
    assert replace(after, description=after.description.replace(f"{paragraph}\n\n", "")) == before
