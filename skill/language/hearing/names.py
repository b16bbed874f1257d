"""New names, which can be anything: a whole roster in one breath, or a single nickname."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import cache
from typing import NamedTuple

from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import APOSTROPHES, is_spelling_mark, normalise
from skill.language.hearing.yes_no import is_only_yes_or_no

_COMMAS = ",;/\n、，،"
_LONGEST_NAME = 4  # words


class _Word(NamedTuple):
    written: str
    plain: str


def hear_names(said: Utterance) -> list[str]:
    """Display names in the order given, repeats kept; [] if the text is not a list of names."""
    groups, between = _groups(said)
    if any(group[0].plain in said.vocab["names.articles"] for group in groups):
        return []
    # "Sam, Ana Lucia" and "Sam and Ana Lucia and Leo" show where each name ends.
    marked = "," in between or (len(between) > 1 and set(between) == {"&"})
    names = []
    for group in groups:
        parts = _split_names(said.vocab, group)
        relatives = any(part[0].plain in said.vocab["names.parents"] for part in parts)
        names += [group] if marked and len(parts) <= 2 and not relatives else parts
    return [_display(said.vocab, name) for name in names]


def lists_me(said: Utterance) -> bool:
    """Whether the speaker is in the list, but only as "me"."""
    vocab, words = said.vocab, said.words
    return bool(vocab.opening(words, "names.me_first") or vocab.ending(words, "names.me_last"))


class Fix(NamedTuple):
    wrong: str | None
    right: list[str]


def hear_fix(said: Utterance, seated: Sequence[str]) -> Fix:
    """The seated name that was refused, if one was, and the names given."""
    vocab = said.vocab
    if is_only_yes_or_no(vocab, said.words):
        return Fix(None, [])
    words = written_words(vocab, said.text)
    while length := _opens_with(words, {",", *vocab["names.before_a_fix"]}):
        words = words[length:]
    plain = {" ".join(word.plain for word in written_words(vocab, name)): name for name in seated}
    for at in range(len(words)):
        refusal = _opens_with(words[at:], vocab["names.before_a_wrong_name"])
        if refusal and (length := _opens_with(rest := words[at + refusal :], plain)):
            wrong = plain[" ".join(word.plain for word in rest[:length])]
            others = " ".join(word.written for word in (*words[:at], *rest[length:]))
            right = hear_name(Utterance(others, said.language))
            is_clear = right or not normalise(others)
            return Fix(wrong, [right] if right else []) if is_clear else Fix(None, [])
    return Fix(None, hear_names(Utterance(" ".join(word.written for word in words), said.language)))


def _opens_with(words: Sequence[_Word], listed: Container[str]) -> int:
    """The length of the longest listed phrase that the words begin with."""
    lengths = range(min(len(words), _LONGEST_NAME), 0, -1)
    return next((n for n in lengths if " ".join(w.plain for w in words[:n]) in listed), 0)


def hear_name(said: Utterance) -> str | None:
    """Exactly one name, however many words it has."""
    groups, _ = _groups(said)
    if (
        len(groups) != 1
        or len(groups[0]) > _LONGEST_NAME
        or groups[0][-1].plain in said.vocab["names.unfinished"]
    ):
        return None
    return _display(said.vocab, groups[0])


def _groups(said: Utterance) -> tuple[list[list[_Word]], list[str]]:
    """The runs of words that could be names, and what parts each from the next."""
    vocab = said.vocab
    words = written_words(vocab, said.text)
    if is_only_yes_or_no(vocab, said.words):
        return [], []
    groups: list[list[_Word]] = []
    between: list[str] = []
    parted_by: list[str] = []
    at = 0
    while at < len(words):
        role, length = _role(vocab, words, at)
        starts_a_group = bool(parted_by) or not groups
        if role == "not_names" or (
            role == "name" and starts_a_group and _is_number(vocab, words[at])
        ):
            return [], []
        if role == "name" and starts_a_group:
            if groups:
                between.append(next((mark for mark in (",", "&") if mark in parted_by), ""))
            groups.append([words[at]])
            parted_by = []
        elif role == "name":
            groups[-1].append(words[at])
        else:
            parted_by.append("&" if words[at].plain in vocab["talk.and"] else words[at].plain)
            if role == "corrections" and groups:
                del groups[-1][-len(_split_names(vocab, groups[-1])[-1]) :]
                groups = [group for group in groups if group]
        at += length
    return groups, between


def _is_number(vocab: Vocabulary, word: _Word) -> bool:
    return vocab.numbers.value(word.plain) is not None or word.plain.isdecimal()


def _role(vocab: Vocabulary, words: list[_Word], at: int) -> tuple[str, int]:
    if words[at].written == ",":
        return "joiners", 1
    for end in range(min(len(words), at + 4), at, -1):
        if role := _roles(vocab).get(" ".join(word.plain for word in words[at:end])):
            return role, end - at
    return "name", 1


@cache
def _roles(vocab: Vocabulary) -> dict[str, str]:
    roles = ("not_names", "carrier", "joiners", "corrections")
    return {phrase: role for role in roles for phrase in vocab[f"names.{role}"]}


def written_words(vocab: Vocabulary, text: str) -> list[_Word]:
    """The words as written, less emoji and stray punctuation. A comma is a word."""
    kept = ""
    for char in unicodedata.normalize("NFC", text):
        if char in _COMMAS:
            kept += " , "
        elif char in APOSTROPHES:
            kept += "'"
        elif char.isalnum() or char in "&-" or (is_spelling_mark(char) and kept[-1:].strip()):
            kept += char
        else:
            kept += " + " if char == "+" else " "
    words = []
    for word in kept.split():
        if word in ("&", "+"):
            words.append(_Word(*vocab.first("talk.and") * 2))
        elif word == ",":
            words.append(_Word(",", ","))
        elif plain := vocab.plain(word := word.strip("'-&")):
            words.append(_Word(word, plain))
    return words


def _split_names(vocab: Vocabulary, group: list[_Word]) -> list[list[_Word]]:
    names: list[list[_Word]] = []
    for at, word in enumerate(group):
        if names and _continues(vocab, names, word, is_last=at == len(group) - 1):
            names[-1].append(word)
        else:
            names.append([word])
    return names


def _continues(vocab: Vocabulary, names: list[list[_Word]], word: _Word, *, is_last: bool) -> bool:
    before, titles = names[-1][-1].plain, vocab["names.titles"]
    if before in vocab["names.prefixes"] or before in vocab["names.particles"]:
        return True
    if before in titles:
        # "Grandma, Grandpa, Leo" is a couple and then Leo.
        couple = len(names) > 1 and f"{names[-2][-1].plain} {before}" in vocab["names.couples"]
        return not couple and word.plain not in titles | vocab["names.parents"]
    return (
        f"{before} {word.plain}" in vocab["names.doubles"]
        or word.plain in vocab["names.suffixes"]
        or (word.plain in vocab["names.particles"] and not is_last)
        or (len(word.plain) == 1 and word.plain.isascii())  # An initial: "Sam B".
        or word.plain.isdecimal()
    )


def _display(vocab: Vocabulary, name: list[_Word]) -> str:
    shown = []
    for at, (written, plain) in enumerate(name):
        if not (written.islower() or (written.isupper() and _is_sayable(vocab, plain))):
            shown.append(written)  # Typed with care: "McKay", "DJ".
        elif 0 < at < len(name) - 1 and plain in vocab["names.particles"]:
            shown.append(written.lower())
        else:
            shown.append(_capitalised(vocab, written.lower()))
    return " ".join(shown)


def _is_sayable(vocab: Vocabulary, word: str) -> bool:
    """SAM is shouted, where DJ and AJ are initials."""
    return len(word) > 2 and bool(re.search(vocab.data("sounds.classes")["V"], word))


def _capitalised(vocab: Vocabulary, word: str) -> str:
    """Mary-Jane, O'Neil and R&B, but Ka'iulani."""
    return "".join(
        char.title()
        if at == 0
        or word[at - 1] in "-&"
        or (at == 2 and word[:2] in vocab.data("names.before_a_capital"))
        else char
        for at, char in enumerate(word)
    )
