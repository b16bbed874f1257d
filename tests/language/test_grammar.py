"""Each language's list and plural patterns are CLDR's, as Babel has them."""

import pytest
from babel import Locale
from babel.lists import format_list

from skill.language.catalogue import language_for
from skill.language.language import Language
from skill.language.phrasing.grammar import agreeing, joined_to, listed
from skill.language.phrasing.script import text_of
from skill.language.phrasing.templates import Filler
from skill.party.party import Party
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
