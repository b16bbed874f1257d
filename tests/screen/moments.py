"""Every kind of screen, with the longest names and cards."""

from unittest import mock

from skill.cards.built_in import built_in_cards
from skill.host import rooms
from tests.screen.tables import LONGEST_CROWD, LONGEST_HOME_MADE, LONGEST_NAMES, ShowTable
from tests.screen.viewhost import directive
from tests.support.bot import CROWD, FUNNY, NAMES
from tests.support.english import ENGLISH

# By this long after a scene starts, every piece has finished hopping.
SETTLING = 1_900
LONGEST_ANSWER = "we would all much rather have stayed at home with a warm bowl of mushroom soup"


def moments(viewport, names=LONGEST_NAMES):
    """Yields a label and a response for each. No story depends on the cards that are drawn."""
    stories = (_setting_up, _a_card, _with_phones, _a_shared_win, _challenges, _typed_slips)
    for story in (*stories, _alone, _in_teams):
        table = ShowTable(viewport)
        for label in story(table, names):
            yield label, table.response


def starts_of_scenes(response):
    return sorted({layer["start"] for layer in layers_in(response)})


def layers_in(response):
    return directive(response, "RenderDocument")["datasources"]["screen"]["layers"]


def longest_built_in(deck):
    cards = built_in_cards(deck, ENGLISH).values()
    card = max(cards, key=lambda c: len(c.question) + len("".join(c.options)))
    return card.question, *card.options


def _setting_up(table, names):
    table.opens()
    yield "games"
    table.says("a long game", FUNNY, " and ".join(NAMES[: len(names)]))
    table.renames(names).says("repeat")
    yield "everyone"
    table.says("yes")
    yield "shortest"
    table.touches(0)
    yield "start"


def _a_card(table, names):
    _funny(table, names).holds(*longest_built_in("questions"))
    yield "built-in"
    table.places(**dict(zip(names, (2, 9, 2, 2, 2, 9, 14, 17), strict=False)))
    table.holds(*LONGEST_HOME_MADE)
    for index in (0, 1, 1, 2, 3, 3, 3)[: len(names) - 1]:
        table.touches(index)
    yield "home-made"
    table.touches(1)
    yield "reveal"


def _with_phones(table, names):
    # Codes are random, and this is the widest.
    with mock.patch.object(rooms, "CODE_LETTERS", "W"):
        _funny(table, names).seats_phones(*names)
    yield "room"
    table.taps(names[0], 0)
    table.holds(*LONGEST_HOME_MADE)
    yield "phones"


def _a_shared_win(table, names):
    _funny(table, names).places(**dict.fromkeys(names, len(table.view["board"]) - 2))
    for _ in names:
        table.touches(0)
    assert table.view["winners"] == names
    yield "shared-win"


def _challenges(table, names):
    _cheese(table, names).begins("do_it_like_this", "absent-mindedly").touches(0)
    yield "word"
    table.says("i give up")
    yield "word-reveal"
    table.begins("yes_or_no", *longest_built_in("yes_or_no")[:1]).touches(0)
    yield "yes-or-no"
    table.begins("who_said_what", LONGEST_HOME_MADE[0]).touches(0)
    yield "matches"
    table.rig(cheese=None)
    table.places(**{names[0]: len(table.view["board"]) - 1})
    table.begins("great_minds", *longest_built_in("great_minds")).touches(0)
    yield "partner"
    table.touches(0)
    _touches_until(table, "thought")
    table.says(f"i wrote {LONGEST_ANSWER}", "i wrote cabbage")
    yield "same"
    table.touches(0)
    assert table.view["winners"] == names[:1]
    yield "winner"


def _typed_slips(table, names):
    _cheese(table, names).seats_phones(*names[:6])
    table.begins("who_said_what", *longest_built_in("who_said_what"))
    for number, name in enumerate(table.names[1:]):
        table.taps(name, f"{number} {LONGEST_ANSWER}")
    _touches_until(table, "author")
    yield "author"
    while table.asking[0] == "author":
        table.touches(0)
    yield "author-reveal"


def _alone(table, names):
    table.says("open prediction party", FUNNY, "just me", "Maya")
    table.renames(names).holds(*LONGEST_HOME_MADE).touches(0)
    yield "guest"


def _in_teams(table, names):
    table.says("open prediction party", FUNNY, " and ".join(CROWD))
    table.renames(LONGEST_CROWD if names == LONGEST_NAMES else CROWD).says("repeat")
    yield "crowd"
    table.touches(0)
    yield "offer"
    table.touches(0)
    yield "teams"
    table.touches(0)
    yield "team-shortest"
    table.touches(0)
    table.holds(*LONGEST_HOME_MADE)
    yield "call"
    table.says("everyone says b", "b")
    yield "team-reveal"


def _funny(table, names):
    return table.starts_funny(NAMES[: len(names)]).renames(names)


def _cheese(table, names):
    return table.starts_cheese(NAMES[: min(len(names), 6)]).renames(names)


def _touches_until(table, what):
    for _ in range(5):
        if table.asking[0] != what:
            table.touches(0)
    assert table.asking[0] == what
