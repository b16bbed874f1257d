"""A language made from English by accenting every word that is shown or said.

What players say is left as it is, so that the same bots can play. Any plain word that reaches a
player then came from the code, rather than from the language's folder.
"""

import json
import re
import shutil
import tomllib
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from skill.games.registry import GAMES
from skill.language.catalogue import FOLDER

LOCALE = "qa-XA"
# Hearing folds accents away, so a card or a game's name can still be said in plain letters.
_ACCENTS = str.maketrans(
    "abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPRSTUVWXYZ",
    "áḃçḋéḟĝĥíĵķĺḿñóṗŕšţúṽŵẋýžÁḂÇḊÉḞĜĤÍĴĶĹḾÑÓṖŔŠŢÚṼŴẊÝŽ",
)
_HEARD = {
    *("samples", "intent", "answers", "otherwise", "counted_as", "slots", "slot_types"),
    *("padding", "speaker", "invocation", "language"),
}
_HEARD_FILES = (
    "hearing/*",
    "hearing/examples/*",
    "importing/words.toml",
    "voice/*",
    "understanding/*",
)
_folder = TemporaryDirectory()


def accented(text):
    """A gap in a template keeps its name, but any words to choose between are accented."""

    def gap(found):
        name, colon, forms = found.partition(":")
        return name + colon + (forms.translate(_ACCENTS) if "/" in forms else forms)

    pieces = re.split(r"(\{[^{}]*\}|#\w+)", text)
    return "".join(gap(p) if at % 2 else p.translate(_ACCENTS) for at, p in enumerate(pieces))


def english_in(text, allowed=()):
    """The plain words of two letters or more, other than those `allowed`, such as names."""
    known = {word for each in allowed for word in each.split()}
    return [w for w in re.findall(r"[^\W\d_]{2,}", text) if w.isascii() and w not in known]


def locales_folder():
    """For `Table(locales=..., locale=LOCALE)`. It holds English too."""
    return _written_for(*GAMES)


@cache
def _written_for(*games):
    root = Path(_folder.name, "+".join(games))
    folder = root / LOCALE[:2]
    shutil.copytree(FOLDER / "en", root / "en")
    for english in (FOLDER / "en", *(GAMES[game].folder / "en" for game in games)):
        if english.exists():
            shutil.copytree(english, folder, dirs_exist_ok=True)
    for path in folder.rglob("*.toml"):
        if not any(path.relative_to(folder).match(pattern) for pattern in _HEARD_FILES):
            data = _accented_data(tomllib.loads(path.read_text("utf-8")))
            if "language" in data and path.name == "language.toml":
                data["language"] |= {"locales": [LOCALE], "name": accented("Pseudo")}
            path.write_text("".join(f"{_toml(k)} = {_toml(v)}\n" for k, v in data.items()), "utf-8")
    for path in folder.glob("cards/*.txt"):
        lines = path.read_text("utf-8").splitlines()
        path.write_text("".join(_accented_card(line, path.stem) for line in lines), "utf-8")
    return root


def _accented_data(data, is_a_name=False):
    if isinstance(data, dict):
        return {
            key: each if key in _HEARD and not is_a_name else _accented_data(each, key == "names")
            for key, each in data.items()
        }
    if isinstance(data, list):
        return [_accented_data(each) for each in data]
    return accented(data) if isinstance(data, str) else data


def _accented_card(line, deck):
    number, packs, question, *rest = line.split(" | ")
    if deck != "randomness":
        rest = [re.sub(r"^ýéš(?= #| >>|$)", "yes", accented(option)) for option in rest]
        if rest[:1] and re.match(r"yes\b", rest[0]):
            rest[1] = "no" + rest[1][2:]
    return " | ".join([number, packs, accented(question), *rest]) + "\n"


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
