"""Answers that come from no list: a guess at an adverb, and a Great Minds answer."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from skill.language.hearing.pieces import Kind, cut
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary, expand, vocabulary
from skill.language.hearing.words import Words
from skill.language.language import Language

_LONGEST_GUESS = 3  # words


def hear_guess(said: Utterance) -> str | None:
    """The word guessed, or None for chatter, which must not cost a try."""
    vocab = said.vocab
    whole = _after_last_correction(vocab, tuple(said.plain.split()))
    if " ".join(whole) in vocab["free_answers.remarks"]:
        return None
    words = _trim(vocab, whole, "before_a_guess", "after_a_guess")
    adverbs = [at for at, word in enumerate(words) if _is_adverb(vocab, word)]
    if len(words) > 1 and adverbs:
        pieces = cut(vocab, words)
        refusals = vocab["talk.negation"]
        meant = [words[at] for at in adverbs if not (at and words[at - 1] in refusals)]
        strange = sum(
            piece.kind is Kind.UNKNOWN and not _is_adverb(vocab, piece.words[0]) for piece in pieces
        )
        # "Eating it slowly" is a guess, and "the dog is barking loudly" is not.
        chatter = strange > 1 or (pieces[0].kind is Kind.CHATTER and len(words) == len(whole))
        # Each try is one word, so a list of them must not be a way to get several.
        is_a_list = len(set(meant)) > 1 and not any(p.kind is Kind.CORRECTION for p in pieces)
        return meant[-1] if meant and not (chatter or is_a_list) else None
    if len(words) > 1:
        words = tuple(word for word in words if word not in vocab["free_answers.hedges"])
    # "In slow motion" is offered as a guess, where "eating spaghetti" only names the action.
    is_bare_phrase = len(words) > 1 and words == whole
    if is_bare_phrase and words[-1] not in vocab["free_answers.echoes_of_ending"]:
        return None
    if not 0 < len(words) <= _LONGEST_GUESS or set(words) & vocab["free_answers.not_a_guess"]:
        return None
    return " ".join(words)


def whole_guess(said: Utterance, guess: str) -> str:
    """As it is said back. Where a manner is a phrase, "sueno" becomes "con sueño" again."""
    openings = expand(said.language.data("hearing/free_answers").get("opens_a_manner", ""))
    phrases = (f"{opening} {guess}" for opening in openings)
    heard = [phrase for phrase in phrases if f" {phrase} " in f" {said.plain} "]
    return said.as_said(max(heard, key=len, default=guess))


def guess_is_right(guess: str, accepted: Sequence[str], language: Language) -> bool:
    """Whether the guess is an accepted word, its adjective or adverb, or sounds just the same."""
    vocab = vocabulary(language)
    guessed = _forms(vocab, guess)
    return any(guessed & _forms(vocab, word) for word in accepted)


def hear_thought(said: Utterance) -> str | None:
    """A Great Minds answer, without the words around it."""
    vocab = said.vocab
    whole = _after_last_correction(vocab, tuple(said.plain.split()))
    words = _trim(vocab, whole, "before_a_thought", "after_a_thought")
    if words == whole and len(words) > 2 and words[1] in vocab["free_answers.wrote"]:
        words = words[2:]
    pieces = cut(vocab, words)
    asking = len(words) > 2 and words[0] in vocab["free_answers.questions"]
    asking |= " ".join(words) in vocab["free_answers.questions_alone"]
    if asking or all(piece.kind is Kind.UNDECIDED for piece in pieces):
        return None
    return said.as_said(" ".join(words))


def hear_named_thoughts(said: Utterance, names: Sequence[str], asked: str) -> dict[str, str]:
    """By name: "peas, and Sam wrote sprouts", "we both put peas". Empty if only `asked` spoke."""
    speakers = {said.vocab.plain(name): [name] for name in names}
    speakers |= {me: [asked] for me in said.vocab["free_answers.me"]}
    speakers |= {both: list(names) for both in said.vocab["free_answers.both"]}
    who = "|".join(map(re.escape, speakers))
    wrote, then = ("|".join(said.vocab[f"free_answers.{key}"]) for key in ("wrote", "between"))
    parts = re.split(rf"(?:^| (?:{then}) | )({who}) (?:{wrote}) ", said.plain)
    thoughts = (hear_thought(Utterance(part, said.language)) for part in parts[::2])
    heard = zip(([asked], *(speakers[part] for part in parts[1::2])), thoughts, strict=True)
    found = {name: said.as_said(thought) for group, thought in heard if thought for name in group}
    return found if set(found) - {asked} else {}


def is_ditto(said: Utterance) -> bool:
    return _is_just(said, "ditto")


def wants_more_time(said: Utterance) -> bool:
    return _is_just(said, "more_time")


def _is_just(said: Utterance, key: str) -> bool:
    trimmed = _trim(said.vocab, tuple(said.plain.split()), "filler", "filler")
    return not said.vocab[f"free_answers.{key}"].isdisjoint((said.plain, " ".join(trimmed)))


def same_thought(first: str, second: str, language: Language) -> bool:
    """Whether two answers clearly match. Anything less is for the table to judge."""
    vocab = vocabulary(language)
    one, other = _gists(vocab, first), _gists(vocab, second)
    signs = _signs(first), _signs(second)
    if all(signs) and (signs[0] != signs[1] or not (one or other)):
        return signs[0] == signs[1]
    return bool(one & other)


def _signs(thought: str) -> list[str]:
    """Its emoji and its currency, which normalising drops."""
    return [char for char in thought if unicodedata.category(char) in ("So", "Sc")]


def _gists(vocab: Vocabulary, thought: str) -> set[str]:
    """Keys that ignore articles, plurals and where the spaces fall."""
    words = vocab.split(thought)
    kept = [word for word in words[:-1] if word not in vocab["free_answers.unimportant"]]
    kept += words[-1:]
    if sum(vocab.numbers.value(word) is not None for word in kept) > 1:
        return {" ".join(map(vocab.singular, kept))}  # "1 30" is not "130".
    return {vocab.singular("".join(kept)), "".join(map(vocab.singular, kept))} - {""}


def _is_adverb(vocab: Vocabulary, word: str) -> bool:
    others = vocab["free_answers.not_adverbs"] | vocab["free_answers.hedges"]
    return word.endswith(tuple(vocab["free_answers.adverb_endings"])) and word not in others


def _forms(vocab: Vocabulary, text: str) -> set[str]:
    """The word and its adjective, each spelt one way for all that sound the same."""
    words = tuple(vocab.plain(text).split())
    words = _trim(vocab, words, "before_a_guess", "after_a_guess") or words
    if len(words) > 1 and words[-1] in vocab["free_answers.echoes_of_ending"]:
        words = (*words[:-1], *vocab.first("free_answers.adverb_endings"))
    word = "".join(words)
    forms = {word, *_adjectives(vocab, word)} - {""}
    return {_homophones(vocab).get(form, form) for form in forms}


def _adjectives(vocab: Vocabulary, word: str) -> list[str]:
    if word in vocab["free_answers.own_adjectives"]:
        return []
    if irregular := vocab.data("free_answers.adjectives").get(word):
        return [irregular]
    return [
        word.removesuffix(ending) + adjective
        for ending, adjective in vocab.data("free_answers.endings").items()
        if word.endswith(ending) and len(word) > len(ending) + 1
    ]


@cache
def _homophones(vocab: Vocabulary) -> dict[str, str]:
    groups = [group.split() for group in vocab["free_answers.homophones"]]
    return {word: group[0] for group in groups for word in group}


def _after_last_correction(vocab: Vocabulary, words: Words) -> Words:
    for at in range(len(words) - 2, -1, -1):
        if length := vocab.opening(words[at:-1], "free_answers.corrections"):
            return words[at + length :]
    return words


def _trim(vocab: Vocabulary, words: Words, before: str, after: str) -> Words:
    for listed, own in ((vocab.opening, before), (vocab.ending, after)):
        while length := max(listed(words, f"free_answers.{key}") for key in ("filler", own)):
            if length == len(words) and words[0] in vocab["free_answers.also_answers"]:
                break
            words = words[length:] if listed == vocab.opening else words[:-length]
    return words
