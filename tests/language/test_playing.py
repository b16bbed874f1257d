"""Both games, aloud and with interruptions, in every language."""

import random
import re

import pytest

from skill.cards.built_in import built_in_cards, packs_in
from skill.cards.card import DECKS, PLAYERS, YES_NO
from skill.games.registry import GAMES
from skill.language.hearing.free_answers import guess_is_right, hear_guess
from skill.language.hearing.options import card as card_of
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.party import moves
from tests.support.bot import CROWD, whispered
from tests.support.speaking import NAMES, Speaker, phrase
from tests.support.table import POWER_CUT, Table

HARMLESS = ["help", "rules", "repeat", "options", "scores", "whose_turn", "hold_on", "most_wins"]
TABLES = [
    *((game, NAMES) for game in GAMES),
    *(("funny_you_should_ask", CROWD[:n]) for n in (1, 2, 6, 12)),
]


@pytest.mark.parametrize(
    ("game", "names"), TABLES, ids=lambda each: len(each) if isinstance(each, list) else each
)
def test_a_game_is_played_aloud_with_interruptions(locale, game, names):
    table, chance = Table(locale=locale), random.Random(locale)
    table.sends(moves.Command(name="play", length="quick"))

    def interrupt():
        if table.party.live and chance.random() < 0.15:
            before, words = table.party, phrase(table.language, chance.choice(HARMLESS))
            table.says(words)
            assert (table.party, table.household.misses) == (before, 0), words

    assert Speaker(table, game, names).plays(interrupt).view["winners"]
    assert all(played.speech.endswith("?") for _, played in table.transcript)
    for article in table.language.shared["grammar"].get("lowered", ()):
        spoken = " ".join(played.speech for _, played in table.transcript)
        assert not re.findall(rf".{{20}}[\w,:] {article}", spoken)


def test_commands_do_what_they_say(locale, language):
    table = Table(locale=locale)
    speaker = Speaker(table, "funny_you_should_ask")
    table.opens()
    while not table.party.state:
        table.says(speaker.answer())
    table.holds(*POWER_CUT)  # The card dealt may have no letters.
    for command, slots, has_happened in [
        ("add_player", {"new_name": "Zoe"}, lambda: "Zoe" in table.names),
        ("remove_player", {"player": "Lina"}, lambda: "Lina" not in table.names),
        ("undo", {}, lambda: "Lina" in table.names),
        ("move_forward", {"player": "Marco", "spaces": "2"}, lambda: table.spaces["Marco"] == 2),
        ("little_ones", {}, lambda: table.party.dealer.pack == "kids"),
        ("predict_for_everyone", {"choice": "B"}, lambda: len(table.predictions) == 4),
        ("stop", {}, lambda: not table.played.listening),
    ]:
        table.says(phrase(language, command, **slots))
        assert has_happened(), (command, table.played.speech)


def test_every_option_is_heard_as_itself_and_by_its_letter(language):
    decks = (built_in_cards(deck, language).values() for deck in ("questions", "just_kidding"))
    cards = {card.options for deck in decks for card in deck} - {(PLAYERS,), YES_NO}
    missed = [
        (said, options)
        for options in cards
        for index, option in enumerate(options)
        for said in (option, "ABCD"[index])
        if card_of((heard := Utterance(said, language)).vocab, options).hear(heard.words)
        != Sure(index)
    ]
    assert missed == []


def test_a_manner_is_guessed_by_its_own_words_and_no_others(language):
    cards = [
        (card.question, *card.options) for card in built_in_cards("adverbs", language).values()
    ]
    for accepted in cards:
        for word in accepted:
            assert guess_is_right(
                hear_guess(Utterance(word, language)) or "", accepted, language
            ), word
        rivals = [other for other, *_ in cards if other not in accepted]
        assert not [other for other in rivals if guess_is_right(other, accepted, language)]


def test_a_secret_is_said_only_in_its_whisper(locale):
    table = Table(locale=locale)

    def check():
        if secret := whispered(table.played.ssml):
            aloud = table.played.speech.replace(secret, "", 2) + table.played.reprompt
            assert not re.search(rf"\b{re.escape(secret)}\b", aloud + str(table.view))
            secrets.append(secret)

    secrets = []
    table.sends(moves.Command(name="play", length="quick"))
    Speaker(table, "cheese_touch").plays(check)
    assert secrets


def test_a_pack_that_the_language_lacks_is_not_offered(locale, language):
    table = Table(locale=locale)
    table.sends(moves.Command(name="choose_pack"))
    offered = [button.label for button in table.sees.asking.buttons]
    assert offered == [language.names[pack] for pack in packs_in(language)]
    assert {"family", "kids"} <= set(packs_in(language))
    assert sum(len(built_in_cards(deck, language)) for deck in DECKS) >= 500


def test_a_household_changes_language_in_mid_game(locale, language):
    english = Table().starts_funny(card=None)
    english.says("play the work pack", "B")
    table = Table(store=english.store, locale=locale)
    card, seen = table.party.state.card, table.party.dealer.seen
    assert card.question in table.opens()
    table.says("B", "B", "B")
    assert table.spaces["Leo"] == 3
    drawn = table.party.state.card
    openings = [each.question[:8] for each in built_in_cards(drawn.deck, language).values()]
    assert drawn.question[:8] in openings or any(name in drawn.question for name in table.names)
    assert f"{language.code}:{drawn.deck}" in table.party.dealer.seen
    assert language.code == "en" or seen.items() <= table.party.dealer.seen.items()


@pytest.mark.parametrize(
    ("locale", "an_option", "no_option"),
    [
        ("en-US", "two fifty", "nineteen eighty five"),
        ("de-DE", "zwei fünfzig", "neunzehn fünfundachtzig"),
        ("de-DE", "zweihundertfünfzig", "neunzehnhundertfünfundachtzig"),
        ("es-MX", "dos cincuenta", "diecinueve ochenta y cinco"),
        ("fr-FR", "deux cinquante", "dix-neuf quatre-vingt-cinq"),
        ("fr-FR", "deux cent cinquante", "dix-neuf cent quatre-vingt-cinq"),
    ],
)
def test_a_number_said_in_halves_is_one_number(locale, an_option, no_option):
    table = Table(store=Table().starts_funny().store, locale=locale)
    table.holds("How many?", "200", "203", "250")
    assert "1985" in table.after(no_option).played.speech
    table.says(an_option)
    assert list(table.party.state.choices.values()) == [2]


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en-GB", "what are the rules of the game"),
        ("en-GB", "how does this game work"),
        ("de-DE", "erklär das Spiel"),
        ("es-MX", "las reglas del juego"),
        ("fr-FR", "les règles du jeu"),
    ],
)
def test_the_game_is_not_a_topic_of_its_own(locale, words):
    table = Table(locale=locale)
    table.opens()
    assert table.after(words).played.speech == table.says(phrase(table.language, "rules"))


def test_the_word_on_the_undo_button_undoes_when_it_is_said(locale, language):
    table = Table(store=Table().starts_funny().store, locale=locale)
    table.opens()
    before = table.party
    table.says("B", language.data("pages/table")["menu"]["undo"])
    assert table.party == before
