"""A language is read from its folder alone, whichever language the player has chosen."""

import pytest

from skill.cards.card import YES_NO, Card
from skill.cards.importing import DeckError, make_card, read_cards
from skill.language.catalogue import every_language, language_for
from skill.language.language import Language
from tests.importing.reading import ENGLISH

WORDS = {
    "de": """
        headings = { question = ["Frage"], option = ["Antwort"], deck = ["Stapel"] }
        decks.also_called.great_minds = ["Zwei Köpfe"]
        [sentences]
        common_words = ["du", "dein", "ist", "oder", "was"]
        open = ["was", "wo"]
        yes_or_no = ["* du"]
        or = ["oder"]
        either_or = ["würdest du lieber"]
    """,
    "es": """
        headings = { question = ["Pregunta"], option = ["Opción"] }
        [sentences]
        common_words = ["te", "el", "o", "si", "qué", "prefieres"]
        open = ["qué", "adónde"]
        yes_or_no = ["*"]
        or = ["o", "u"]
        either_or = ["[qué] prefieres"]
    """,
    "fr": """
        headings = { question = ["Question"], option = ["Réponse"], positions = [["première"]] }
        [sentences]
        common_words = ["tu", "ou", "où", "que", "le"]
        open = ["où", "qu'est-ce que"]
        yes_or_no = ["est-ce que", "*-tu"]
        or = ["ou"]
        either_or = ["tu préfères"]
    """,
}


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    """Each has its own words for the importer, and borrows English's names and messages."""
    made = []
    for code, words in WORDS.items():
        folder = tmp_path_factory.mktemp(code)
        (folder / "importing").mkdir()
        (folder / "importing/words.toml").write_text(words, encoding="utf-8")
        made.append(Language(f"{code}-XA", (*ENGLISH.folders, folder)))
    (made[0].folders[-1] / "names.toml").write_text('names.answers = {yes=["ja"], no=["nein"]}')
    return [ENGLISH, *made]


@pytest.mark.parametrize(
    ("text", "deck", "options"),
    [
        ("Frage;Antwort A;Antwort B\nWarum?;x;y", "questions", ("x", "y")),
        ("Frage;Antwort A;Antwort B\nWarum?;Ja;Nein", "questions", YES_NO),
        ("Frage;Stapel\nEin Obst?;zwei köpfe", "great_minds", ()),
        ("Pregunta,Opcion 1,OPCIÓN 2\n¿Cuál?,x,y", "questions", ("x", "y")),
        ("Question;Première réponse;Réponse 2\nLequel ?;x;y", "questions", ("x", "y")),
        ("Was ist dein Motto?", "who_said_what", ()),
        ("Was your motto ever true?", "questions", YES_NO),
        ("Schnarchst du", "questions", YES_NO),
        ("Würdest du lieber fliegen oder tauchen?", "questions", ("fliegen", "tauchen")),
        ("¿Te gusta el queso?", "questions", YES_NO),
        ("Si pudieras volar, ¿adónde irías?", "who_said_what", ()),
        ("¿Qué prefieres, playa o montaña?", "questions", ("playa", "montaña")),
        ("¿Té o café?", "questions", ("Té", "café")),
        ("Aimes-tu le fromage ?", "questions", YES_NO),
        ("Où vas-tu le dimanche ?", "who_said_what", ()),
        ("Tu préfères la mer ou la montagne ?", "questions", ("la mer", "la montagne")),
    ],
)
def test_a_file_is_read_whichever_language_comes_first(languages, text, deck, options):
    for first in range(len(languages)):
        [card] = read_cards(text.encode(), "", languages[first:] + languages[:first]).cards
        assert (card.deck, card.options) == (deck, options)


@pytest.mark.parametrize("language", every_language(ENGLISH), ids=lambda language: language.code)
@pytest.mark.parametrize("file", ["refusals", "notes", "terminal"])
def test_every_shipped_language_has_every_message(language, file):
    def keys(table):
        return {
            key: keys(value) if isinstance(value, dict) else None for key, value in table.items()
        }

    assert keys(language.data(f"importing/{file}")) == keys(ENGLISH.data(f"importing/{file}"))


def test_our_own_names_are_used_in_messages_and_either_name_is_read():
    own = language_for("en-US", own_names=True)
    with pytest.raises(DeckError, match="The choices are: Fortune Fingers, "):
        make_card("Why?", [], "Trivia", own)
    card = Card(deck="questions", question="Why?", options=YES_NO)
    assert make_card("Why?", [], "Funny You Should Ask", own) == card
    assert make_card("Why?", [], "Fortune Fingers", ENGLISH) == card
