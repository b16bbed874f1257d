"""What the games, pieces and packs are called, for text that is made outside a conversation."""

from collections.abc import Mapping

from skill.language.catalogue import DEFAULT_LOCALE, language_for


def display_names(own_names: bool) -> Mapping[str, str]:
    return language_for(DEFAULT_LOCALE, own_names).names
