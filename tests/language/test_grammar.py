"""Each language's list and plural patterns are CLDR's, as Babel has them."""

import pytest
from babel import Locale
from babel.lists import format_list

from skill.language.catalogue import language_for, locales
from skill.language.phrasing.grammar import agreeing, listed

# Speech has no use for the comma that American English writes before "and".
WRITTEN_AS = {"en": "en_GB"}


@pytest.mark.parametrize("locale", locales())
def test_lists_and_plurals_follow_cldr(locale):
    language = language_for(locale)
    cldr = Locale.parse(WRITTEN_AS.get(language.code, locale.replace("-", "_")))
    for names in (["Ana"], ["Ana", "Ben"], ["Ana", "Ben", "Cy", "Di"]):
        assert listed(names, language) == format_list(names, locale=cldr)
        assert listed(names, language, "or") == format_list(names, "or", locale=cldr)
    for count in range(200):
        assert agreeing(["one", "other"], count, language) == cldr.plural_form(count)
