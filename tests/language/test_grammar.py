"""Each language's list and plural patterns are CLDR's, as Babel has them."""

import pytest
from babel import Locale
from babel.lists import format_list

from skill.language.catalogue import language_for
from skill.language.language import Language
from skill.language.phrasing.grammar import agreeing, filled, joined_to, listed
from skill.language.phrasing.script import text_of
from skill.language.phrasing.templates import Filler
from skill.party.party import Party, Seat
from skill.party.remarks import Remark

# Speech has no use for the comma that American English writes before "and".
WRITTEN_AS = {"en": "en_GB"}


def test_lists_and_plurals_follow_cldr(locale, language):
    cldr = Locale.parse(WRITTEN_AS.get(language.code, locale.replace("-", "_")))
    for names in (["Ana"], ["Ana", "Ben"], ["Ana", "Ben", "Cy", "Di"]):
        assert listed(names, language) == format_list(names, locale=cldr)
        assert listed(names, language, "or") == format_list(names, "or", locale=cldr)
    for count in range(200):
        assert agreeing(["one", "other"], count, language) == cldr.plural_form(count)


@pytest.mark.parametrize(("name", "said"), [("Émile", "Carte d'Émile."), ("Léa", "Carte de Léa.")])
def test_words_can_change_before_a_name(tmp_path, name, said):
    joins = '[{ ending = " de ", before = "[aeioué]", becomes = " d\'" }]'
    (tmp_path / "language.toml").write_text(f"grammar.joins = {joins}", encoding="utf-8")
    filler = Filler(Language("fr-FR", (tmp_path,)), Party())
    assert text_of(filler.fill("Carte de {text}.", Remark("", text=name))) == said


def test_a_spanish_team_takes_its_article_after_a_preposition():
    spanish = language_for("es-ES")
    assert joined_to("Le toca a ", "Equipo Ana", spanish) == "Le toca al "
    assert joined_to("Le toca a ", "Ana", spanish) == "Le toca a "


TEAMS = Party(seats=(Seat(id="p1", people=("Ana", "Léo")), Seat(id="p2", people=("Bea", "Max"))))


@pytest.mark.parametrize(
    ("locale", "template", "said"),
    [
        ("fr-FR", "{player} gagne.", "L'équipe Ana gagne."),
        ("fr-FR", "Bravo ! {player} gagne.", "Bravo ! L'équipe Ana gagne."),
        ("fr-FR", "Annulé : {player} revient.", "Annulé : l'équipe Ana revient."),
        ("fr-FR", "{players} avancent.", "L'équipe Ana et l'équipe Bea avancent."),
        ("fr-FR", "Trois pour {players}.", "Trois pour l'équipe Ana et l'équipe Bea."),
        ("es-MX", "Tres para {player}.", "Tres para el Equipo Ana."),
        ("es-MX", "{player}, ¿qué dices?", "Equipo Ana, ¿qué dices?"),
        ("de-DE", "Drei für {player}.", "Drei für Team Ana."),
        ("en-US", "Three for {player}.", "Three for Team Ana."),
    ],
)
def test_a_team_is_named_to_suit_its_place_in_the_sentence(locale, template, said):
    facts = Remark("", player="p1", players=("p1", "p2"))
    assert text_of(Filler(language_for(locale), TEAMS).fill(template, facts)) == said


@pytest.mark.parametrize(
    ("name", "shown"), [("L'équipe Ana", "de l'équipe Ana."), ("Ana", "d'Ana.")]
)
def test_an_echos_screen_follows_the_same_grammar(name, shown):
    french = language_for("fr-FR")
    assert filled(french.shared["screen"]["call"], french, call="Qui ?", name=name).endswith(shown)
