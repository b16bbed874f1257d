"""One locale for each set of words: a language's own, and each region's that differs."""

from skill.language.catalogue import language_for, locales

_BY_FOLDERS = {language_for(locale).folders: locale for locale in reversed(locales())}
DISTINCT_LOCALES = [*reversed(_BY_FOLDERS.values())]
