"""Home-made decks, from being stored to being dealt."""

import json
import random
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from skill.app import LOCAL_HOUSEHOLD as HOME
from skill.cards.card import YES_NO, Card
from skill.cards.importing.errors import MAX_OPTION, MAX_QUESTION
from skill.host import own_decks
from skill.host.deck_pages import CARDS_A_PAGE
from skill.host.document import YEAR
from skill.host.own_decks import OwnDeckError
from skill.store.items import StoreError
from tests.support.bot import CHEESE, FUNNY, Bot
from tests.support.faults import WRITE
from tests.support.table import Table


def cards(count, label="Ours", deck="questions"):
    options = YES_NO if deck == "questions" else ()
    return [Card(deck=deck, question=f"{label} {n}?", options=options) for n in range(count)]


def pages(table):
    return {key: item for key, item in table.store.items.items() if key != HOME}


def test_add_replace_append_and_remove(store):
    decks = Table(store=store).app.host.own_decks
    mixed = cards(2, deck="great_minds") + cards(CARDS_A_PAGE + 1) + cards(1, "é🧀", "yes_or_no")
    assert not decks.add(HOME, "Ours", cards(3, "Old"))
    (old,) = decks.listed(HOME)
    assert decks.add(HOME, "OURS", mixed)
    assert not decks.add(HOME, "ours", cards(2, "More"), append=True)
    assert decks.cards(HOME, "Ours") == mixed + cards(2, "More")
    (new,) = decks.listed(HOME)
    decks.remove(HOME, "Ours")
    assert decks.listed(HOME) == []
    assert not any(map(store.read, old.page_keys + new.page_keys))


@pytest.mark.parametrize(
    ("name", "count", "complaint"),
    [(" ", 1, "name"), ("x" * 61, 1, "name"), ("b", 0, "one card"), ("b", 10_000, "10,000 cards")],
)
def test_a_deck_past_a_limit_changes_nothing(table, name, count, complaint):
    table.host.own_decks.add(HOME, "a", cards(1))
    before = dict(table.store.items)
    with pytest.raises(OwnDeckError, match=complaint):
        table.host.own_decks.add(HOME, name, cards(count))
    assert table.store.items == before


def test_appends_at_the_same_time_lose_no_card_and_leave_no_page_behind(store):
    def append(number):
        Table(store=store).app.host.own_decks.add(
            HOME, "ours", cards(1, f"From {number}"), append=True
        )

    written, write = [], store.write
    store.write = lambda key, *rest: (written.append(key), write(key, *rest))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(append, range(12)))
    decks = Table(store=store).app.host.own_decks
    assert {card.question for card in decks.cards(HOME, "ours")} == {
        f"From {number} 0?" for number in range(12)
    }
    assert set(filter(store.read, written)) == {HOME, *decks.listed(HOME)[0].page_keys}


def test_a_page_of_format_1_is_the_households_own_and_can_be_edited(table):
    decks = table.host.own_decks
    decks.add(HOME, "ours", cards(2), author="a phone")
    ((key, page),) = pages(table).items()
    rows = [row[:2] for row in json.loads(zlib.decompress(page.body))]
    table.store.items[key] = replace(page, body=zlib.compress(json.dumps(rows).encode()), format=1)
    first, _ = decks.entries(HOME, "ours")
    with pytest.raises(OwnDeckError, match="only the cards that it added"):
        decks.change_card(HOME, "ours", first.id, None, "a phone")
    decks.change_card(HOME, "ours", first.id, None)
    assert decks.cards(HOME, "ours") == cards(2)[1:]


def just_before(table, call, key_begins, interruption):
    """Let someone else in, once, just before the store is called."""
    original = getattr(table.store, call)

    def interrupted(key, *rest):
        if key.startswith(key_begins):
            setattr(table.store, call, original)
            interruption()
        return original(key, *rest)

    setattr(table.store, call, interrupted)


def test_an_append_survives_its_pages_being_replaced_under_it(table):
    decks, theirs = table.host.own_decks, Table(store=table.store).app.host.own_decks
    decks.add(HOME, "ours", cards(1, "A"))
    just_before(table, "read", "deck", lambda: theirs.add(HOME, "ours", cards(1, "B"), True))
    decks.add(HOME, "ours", cards(1, "C"), append=True)
    assert [card.question[0] for card in decks.cards(HOME, "ours")] == ["A", "B", "C"]


def test_two_decks_cannot_both_take_the_last_place(table):
    decks = table.host.own_decks
    for number in range(own_decks.MAX_DECKS - 1):
        decks.add(HOME, str(number), cards(1))
    just_before(table, "write", "deck", lambda: decks.add(HOME, "theirs", cards(1)))
    with pytest.raises(OwnDeckError, match="20 decks"):
        decks.add(HOME, "mine", cards(1))
    assert len(decks.listed(HOME)) == len(pages(table)) == own_decks.MAX_DECKS


def test_a_deck_is_stored_whole_or_not_at_all(deployed, proxy):
    deployed.app.host.own_decks.add(HOME, "ours", cards(1, "Old"))
    before = deployed.items
    proxy.inject("fine", "throttled", only=WRITE)
    with pytest.raises(StoreError):
        deployed.app.host.own_decks.add(HOME, "ours", cards(3 * CARDS_A_PAGE))
    assert deployed.items == before


def test_five_thousand_cards_fit_in_dynamodb_and_a_draw_reads_one_page(deployed, proxy):
    chance = random.Random(1)

    def incompressible(length):
        return "".join(chr(chance.randrange(0x20000, 0x2A000)) for _ in range(length))

    def longest_card():
        options = tuple(incompressible(MAX_OPTION) for _ in range(4))
        return Card(deck="questions", question=incompressible(MAX_QUESTION), options=options)

    deck = [longest_card() for _ in range(CARDS_A_PAGE)] + cards(5000 - CARDS_A_PAGE)
    deployed.app.host.own_decks.add(HOME, "ours", deck)
    deployed.starts_funny().says("play our cards")
    proxy.inject()
    deployed.says("skip this card")
    assert len(proxy.calls) == 3
    assert deployed.party.state.card in deck
    assert len(deployed.items[HOME]["body"]["B"]) < 4000
    assert deployed.app.host.own_decks.cards(HOME, "ours") == deck


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "kinds"),
    [(FUNNY, ["questions"]), (CHEESE, ["who_said_what", "yes_or_no", "great_minds", "adverbs"])],
)
def test_our_cards_come_up_early_and_only_once(game, kinds, seed):
    table, bot, dealt = Table(seed), Bot(game, seed=seed), {}
    table.host.own_decks.add(HOME, "ours", [card for k in kinds for card in cards(3, deck=k)])
    table.opens()
    assert f"your {3 * len(kinds)} cards" in table.says("play our cards")
    while len(dealt) < 7 and not table.view["over"]:
        table.says(bot.answer(table.view, table.played.ssml))
        state = table.party.state
        if state and (card := getattr(state, "round", state).card) and card.deck in kinds:
            dealt[state.step] = card
    ours = [card for card in dealt.values() if card.question.startswith("Ours")]
    assert ours[:2] == list(dealt.values())[:2]
    assert len(set(ours)) == len(ours) >= 3


def test_appended_cards_are_dealt_and_those_already_seen_are_not(table):
    table.host.own_decks.add(HOME, "ours", cards(1, "Old"))
    assert "Old 0?" in table.starts_funny().says("play our cards", "skip this card")
    table.host.own_decks.add(HOME, "ours", cards(1, "New"), append=True)
    later = " ".join(table.says("skip this card") for _ in range(6))
    assert (later.count("New 0?"), later.count("Old 0?")) == (1, 0)


@pytest.mark.parametrize("rows", [None, b"junk", b"[]", b"7", b'[[0, {"deck": "junk"}]]'])
def test_the_game_goes_on_without_a_lost_page(table, rows):
    decks = table.host.own_decks
    decks.add(HOME, "ours", cards(3))
    ((key, page),) = pages(table).items()
    del table.store.items[key]
    if rows:
        table.store.items[key] = replace(page, body=zlib.compress(rows))
    table.starts_funny().says("play our cards")
    assert "can't find your own cards" in table.says("skip this card")
    assert "can't find" not in table.says("skip this card")
    with pytest.raises(OwnDeckError, match="add it again"):
        decks.add(HOME, "ours", cards(1), append=True)
    assert decks.add(HOME, "ours", cards(1))


@pytest.mark.parametrize(
    "use", [Table.opens, lambda table: table.host.own_decks.add(HOME, "new", cards(1))]
)
def test_every_page_lasts_as_long_as_its_household(table, use):
    for name in "abc":
        table.host.own_decks.add(HOME, name, cards(CARDS_A_PAGE + 1))
    for _ in range(3):
        table.clock.wait(days=360)
        use(table)
        assert table.store.items[HOME].expires == table.clock.now + YEAR
        assert all(page.expires >= table.clock.now + YEAR for page in pages(table).values())
    table.store.calls.clear()
    table.opens()
    assert table.store.calls == ["read", "write"]


def test_a_renewal_that_fails_costs_no_turn_and_is_taken_up_again(table):
    def fail():
        raise StoreError("throttled")

    table.host.own_decks.add(HOME, "ours", cards(3 * CARDS_A_PAGE))
    table.clock.wait(days=200)
    just_before(table, "write", "deck", fail)
    assert "Welcome" in table.opens()
    assert any(page.expires < table.clock.now + YEAR for page in pages(table).values())
    table.says("cheese touch")
    assert all(page.expires >= table.clock.now + YEAR for page in pages(table).values())
