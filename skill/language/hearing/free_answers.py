"""Answers that come from no list: a guess at an adverb, and a Great Minds answer."""

import re
from collections.abc import Sequence
from functools import cache

from skill.language.hearing.language import data, expand, phrases
from skill.language.hearing.pieces import Kind, cut
from skill.language.hearing.words import Words, normalise, singular, split

_LONGEST_GUESS = 3  # words


def hear_guess(text: str) -> str | None:
    """The word guessed, or None for chatter, which must not cost a try."""
    said = _after_last_correction(tuple(normalise(text).split()))
    if " ".join(said) in phrases("free_answers", "remarks"):
        return None
    words = _trim(said, "before_a_guess", "after_a_guess")
    adverbs = [at for at, word in enumerate(words) if _is_adverb(word)]
    if len(words) > 1 and adverbs:
        pieces = cut(words)
        refusals = phrases("talk", "negation")
        meant = [words[at] for at in adverbs if not (at and words[at - 1] in refusals)]
        strange = sum(
            piece.kind is Kind.UNKNOWN and not _is_adverb(piece.words[0]) for piece in pieces
        )
        # "Eating it slowly" is a guess, and "the dog is barking loudly" is not.
        chatter = strange > 1 or (pieces[0].kind is Kind.CHATTER and len(words) == len(said))
        # Each try is one word, so a list of them must not be a way to get several.
        is_a_list = len(set(meant)) > 1 and not any(p.kind is Kind.CORRECTION for p in pieces)
        return meant[-1] if meant and not (chatter or is_a_list) else None
    if len(words) > 1:
        words = tuple(word for word in words if word not in phrases("free_answers", "hedges"))
    # "In slow motion" is offered as a guess, where "eating spaghetti" only names the action.
    is_bare_phrase = len(words) > 1 and words == said
    if is_bare_phrase and words[-1] not in phrases("free_answers", "echoes_of_ly"):
        return None
    if not 0 < len(words) <= _LONGEST_GUESS or set(words) & phrases("free_answers", "not_a_guess"):
        return None
    return " ".join(words)


def guess_is_right(guess: str, accepted: Sequence[str]) -> bool:
    """Whether the guess is an accepted word, its adjective or adverb, or sounds just the same."""
    guessed = _forms(guess)
    return any(guessed & _forms(word) for word in accepted)


def hear_thought(text: str) -> str | None:
    """A Great Minds answer, without the words around it."""
    said = _after_last_correction(tuple(normalise(text).split()))
    words = _trim(said, "before_a_thought", "after_a_thought")
    if words == said and len(words) > 2 and words[1] in phrases("free_answers", "wrote"):
        words = words[2:]
    pieces = cut(words)
    asking = words == ("what",) or (
        len(words) > 2 and words[0] in phrases("free_answers", "questions")
    )
    if asking or all(piece.kind is Kind.UNDECIDED for piece in pieces):
        return None
    return " ".join(words)


def hear_named_thoughts(text: str, names: Sequence[str], asked: str) -> dict[str, str]:
    """By name: "peas, and Sam wrote sprouts", "we both put peas". Empty if only `asked` spoke."""
    words = normalise(text).split()
    speakers = {normalise(name): [name] for name in names}
    speakers |= {"i": [asked], "we both": list(names), "they both": list(names)}
    who, wrote = "|".join(map(re.escape, speakers)), "|".join(phrases("free_answers", "wrote"))
    opening, *parts = re.split(rf"(?:^| and | but | )({who}) (?:{wrote}) ", " ".join(words))
    heard = zip(("i", *parts[::2]), map(hear_thought, (opening, *parts[1::2])), strict=True)
    found = {name: thought for said, thought in heard if thought for name in speakers[said]}
    return found if set(found) - {asked} else {}


def is_ditto(text: str) -> bool:
    return _is_just(text, "ditto")


def wants_more_time(text: str) -> bool:
    return _is_just(text, "more_time")


def _is_just(text: str, key: str) -> bool:
    words = tuple(normalise(text).split())
    said = (words, _trim(words, "filler", "filler"))
    return any(" ".join(each) in phrases("free_answers", key) for each in said)


def same_thought(first: str, second: str) -> bool:
    """Whether two answers clearly match. Anything less is for the table to judge."""
    return bool(_gists(first) & _gists(second))


def _gists(thought: str) -> set[str]:
    """Keys that ignore articles, plurals and where the spaces fall."""
    words = split(thought)
    kept = [word for word in words[:-1] if word not in phrases("free_answers", "unimportant")]
    kept += words[-1:]
    return {singular("".join(kept)), "".join(map(singular, kept))} - {""}


def _is_adverb(word: str) -> bool:
    others = phrases("free_answers", "not_adverbs") | phrases("free_answers", "hedges")
    return word.endswith("ly") and word not in others


def _forms(text: str) -> set[str]:
    """The word and its adjective, each spelt one way for all that sound the same."""
    words = tuple(normalise(text).split())
    words = _trim(words, "before_a_guess", "after_a_guess") or words
    if len(words) > 1 and words[-1] in phrases("free_answers", "echoes_of_ly"):
        words = (*words[:-1], "ly")
    word = "".join(words)
    forms = {word, *_adjectives(word)} - {""}
    return {_homophones().get(form, form) for form in forms}


def _adjectives(word: str) -> list[str]:
    if word in phrases("free_answers", "own_adjectives"):
        return []
    if irregular := data("free_answers")["adjectives"].get(word):
        return [irregular]
    return [
        word.removesuffix(ending) + adjective
        for ending, adjective in data("free_answers")["endings"].items()
        if word.endswith(ending) and len(word) > len(ending) + 1
    ]


@cache
def _homophones() -> dict[str, str]:
    groups = [group.split() for group in expand(data("free_answers")["homophones"])]
    return {word: group[0] for group in groups for word in group}


def _after_last_correction(words: Words) -> Words:
    for at in range(len(words) - 2, -1, -1):
        length = _listed(words[at:-1], "corrections", from_end=False)
        if length:
            return words[at + length :]
    return words


def _trim(words: Words, before: str, after: str) -> Words:
    for keys, from_end in ((("filler", before), False), (("filler", after), True)):
        while length := max(_listed(words, key, from_end=from_end) for key in keys):
            if length == len(words) and words[0] in phrases("free_answers", "also_answers"):
                break
            words = words[:-length] if from_end else words[length:]
    return words


def _listed(words: Words, key: str, *, from_end: bool) -> int:
    """How many words at one end make a listed phrase."""
    for length in range(min(len(words), 5), 0, -1):
        if " ".join(words[-length:] if from_end else words[:length]) in phrases(
            "free_answers", key
        ):
            return length
    return 0
