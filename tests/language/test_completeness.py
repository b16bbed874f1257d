"""Each language has all that English has, and asks for no fact that a line is not given."""

import re
from string import Formatter

from skill.language.catalogue import FOLDER
from skill.language.phrasing.sounds import SOUNDS
from tests.support.english import ENGLISH

# Where a language lists words of its own, rather than fills in English's keys.
ITS_OWN = ("hearing/", "importing/words", "voice/", "store/live_check", "slots")
OPTIONAL = re.compile(
    r"\.(teach|say|again|counted_as|usual|own|joins|whispers|regions)$|^(slot_types|names\.packs)\."
)
WORDED = [
    path.relative_to(FOLDER / "en").as_posix().removesuffix(".toml")
    for path in (FOLDER / "en").rglob("*.toml")
]
# The files at the top are one table, however they are divided.
FILES = ["*", *(name for name in WORDED if "/" in name and not name.startswith(ITS_OWN))]


def entries(data, path=""):
    for key, value in data.items():
        if isinstance(value, dict):
            yield from entries(value, f"{path}{key}.")
        else:
            yield f"{path}{key}", value


def keys_of(data):
    return {re.sub(r"\.(say|usual)$", "", key) for key, _ in entries(data)}


def fields_in(wording):
    if isinstance(wording, str):
        return {field for _, field, _, _ in Formatter().parse(wording) if field}
    parts = wording.values() if isinstance(wording, dict) else wording
    return {field for part in parts for field in fields_in(part)}


def test_nothing_is_missing(language):
    missing = [
        f"{name}: {key}"
        for name in FILES
        for key in sorted(keys_of(ENGLISH.data(name)) - keys_of(language.data(name)))
        if not OPTIONAL.search(key)
    ]
    assert missing == []


def test_a_line_uses_only_the_facts_that_english_shows_it_to_have(language):
    known = {}
    for name in FILES:
        for key, wording in ENGLISH.data(name).get("lines", {}).items():
            known[key] = known.get(key, set()) | fields_in(wording)
    strange = [
        (name, key, field)
        for name in FILES
        for key, wording in language.data(name).get("lines", {}).items()
        for field in fields_in(wording) - known.get(key, set()) - {"sound", "pause"}
        if not field.startswith("name[")
    ]
    assert strange == []


def test_every_sound_and_name_in_a_line_exists(language):
    text = str([language.data(name) for name in FILES])
    assert set(re.findall(r"\{sound:(\w+)\}", text)) <= set(SOUNDS)
    assert set(re.findall(r"\{name\[(\w+)\]\}", text)) <= set(language.names)
