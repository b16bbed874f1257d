"""Which locales the skill is shipped in."""

from collections.abc import Iterable

import click

from skill.language.catalogue import locales

Locales = tuple[str, ...]


def english() -> Locales:
    """What is shipped unless LOCALES says otherwise."""
    return tuple(locale for locale in locales() if locale.startswith("en-"))


def known(names: Iterable[str]) -> Locales:
    """These locales, spelt and ordered as their languages do. Raises ValueError for any other."""
    wanted = {name.lower(): name for name in names}
    found = {locale.lower(): locale for locale in locales()}
    if unknown := [name for key, name in wanted.items() if key not in found]:
        raise ValueError(
            f"No language in skill/locales/ has the locale {', '.join(map(repr, unknown))}. "
            f"There are {', '.join(locales())}."
        )
    return tuple(locale for key, locale in found.items() if key in wanted)


def as_deployed(names: Iterable[str]) -> Locales:
    """The locales that a skill's manifest names, or the default for a skill not yet made."""
    try:
        return known(names) or english()
    except ValueError as error:
        raise click.ClickException(
            f"The deployed skill has a locale that this copy lacks. {error} Choose with LOCALES=."
        ) from None


def one_for_each_language(shipped: Locales) -> Locales:
    firsts: dict[str, str] = {}
    for locale in shipped:
        firsts.setdefault(locale.partition("-")[0], locale)
    return tuple(firsts.values())
