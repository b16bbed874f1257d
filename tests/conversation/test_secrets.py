"""Until its reveal, a secret is in its whisper and nowhere else."""

import json
import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.built_in import built_in_cards
from skill.language.catalogue import language_for
from skill.views.seat import seat_view
from tests.support.bot import CHEESE
from tests.support.english import ENGLISH
from tests.support.moments import HARMLESS, HARMLESS_IN_A_GAME, moments
from tests.support.table import Table

WHISPER = re.compile(r'<amazon:effect name=\\?"whispered\\?">(.*?)</amazon:effect>')
KEEPING_A_SECRET = ("ears", "word", "all_ears", "partner")
PROBES = [
    *HARMLESS,
    *HARMLESS_IN_A_GAME,
    ["undo"],
    ["skip this card", "undo"],
    ["tell us the word again"],
    ["blah blah blah blah", "blah blah blah blah"],
]


def secret_at(table):
    return table.party.state.round.question if table.asking[0] in KEEPING_A_SECRET else None


def everything_sent(table):
    return json.dumps([table.played.response, table.view, repr(table.sees)], ensure_ascii=False)


def leaks(secret, text):
    return re.search(rf"(?<!\w){re.escape(secret)}(?!\w)", text, re.IGNORECASE)


@settings(max_examples=3)
@given(seed=st.integers(0, 10_000))
@example(seed=1)
def test_no_command_launch_or_undo_gives_a_secret_away(seed):
    for table in moments(CHEESE, seed):
        if secret := secret_at(table):
            assert not leaks(secret, WHISPER.sub("", everything_sent(table)))
            for probe in PROBES:
                trial = table.copy()
                for words in probe:
                    trial.says(words)
                    assert not leaks(secret, everything_sent(trial) + trial.played.ssml), probe


def test_no_line_of_alexas_own_happens_to_hold_an_adverb():
    language = language_for("en-US")
    scopes = {"": language.shared, **language.games}
    wording = json.dumps(
        [scopes[s][k] for s in ("", "cheese_touch") for k in ("lines", "questions")]
    )
    assert not [
        c for c in built_in_cards("adverbs", ENGLISH).values() if leaks(c.question, wording)
    ]


def at_covered_ears(what="ears", **options):
    tables = (
        Table(seed, **options).starts_cheese().plays_until(what, "again") for seed in range(9)
    )
    return next(table for table in tables if table.asking[0] == what)


def test_the_secret_alone_is_whispered_and_only_once_ears_are_covered():
    for what in ("ears", "all_ears"):
        table = at_covered_ears(what)
        secret = secret_at(table)
        table.says("not yet")
        assert not WHISPER.findall(table.played.ssml)
        table.says("yes")
        assert WHISPER.findall(table.played.ssml) == [secret, secret]


def test_hearing_it_again_goes_through_covered_ears():
    table = at_covered_ears()
    table.says("ready", "tell us the word again")
    assert table.asking[0] == "ears"
    table.says("ready")
    assert WHISPER.findall(table.played.ssml)


def test_a_request_delivered_twice_whispers_once():
    table, sent = at_covered_ears(), []
    table.echo.send = lambda event: sent.append(event) or table.app.handle(event)
    table.says("ready")
    assert not leaks(secret_at(table), json.dumps(table.app.handle(sent[0])))


def test_a_screen_is_never_sent_the_secret():
    table = at_covered_ears(has_screen=True)
    table.says("ready")
    assert not leaks(secret_at(table), WHISPER.sub("", everything_sent(table)))


def test_a_private_view_holds_the_secret_only_for_those_who_may_know():
    for what, knows in [("ears", lambda is_player: not is_player), ("all_ears", bool)]:
        table = at_covered_ears(what)
        household = table.host.households.load(LOCAL_HOUSEHOLD)
        for seat, name in table.party.speakers.items():
            seen = repr(seat_view(household, seat, ENGLISH))
            assert bool(leaks(secret_at(table), seen)) == knows(name == table.view["turn"])
