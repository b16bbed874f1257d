"""A sentence with whatever belongs to this table and this card put behind masks."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skill.language.hearing.loose import features as masks
from skill.language.hearing.loose.model import Model
from skill.language.hearing.loose.ordinary import is_a_known_name, is_ordinary
from skill.language.hearing.loose.paraphrases import equivalents, hints, sharing_a_root
from skill.language.hearing.options import Card, card
from skill.language.hearing.pieces import Kind, Piece, cut, is_talk
from skill.language.hearing.players import roster
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import Words


@dataclass(frozen=True)
class Setting:
    """What the table is talking about."""

    names: tuple[str, ...] = ()
    # Whom the card is about, while the others are being asked.
    subject: str | None = None
    question: str = ""
    options: tuple[str, ...] = ()


class Token(NamedTuple):
    text: str  # A mask, or the word itself
    words: Words
    values: frozenset[Hashable] = frozenset()  # The options or the players that it could mean
    # 0 for a mere hint at an option, 1 for a part of its words, 2 for all of them or its letter.
    strength: int = 0


def masked(said: Utterance, setting: Setting, model: Model) -> list[Token]:
    vocab, names = said.vocab, roster(said.vocab, setting.names)
    this_card = card(vocab, setting.options) if setting.options else None
    if this_card and not this_card.is_yes_or_no:
        pieces = this_card.cut(said.words, names, equivalents(vocab, this_card.options))
    else:
        this_card, pieces = None, cut(vocab, said.words, names)
    tokens: list[Token] = []
    for at, piece in enumerate(pieces):
        if piece.values & set(setting.names) and _is_a_name(vocab, pieces, at):
            mask = masks.SUBJECT if piece.values == {setting.subject} else masks.PLAYER
            tokens.append(Token(mask, piece.words, piece.values))
        elif this_card and _points_at_an_option(this_card, pieces, at):
            strength = 1 if piece.kind is Kind.PART else 2
            tokens.append(Token(masks.OPTION, piece.words, piece.values, strength))
        else:
            tokens += (Token(word, (word,)) for word in piece.words)
    topic = {vocab.stem(w) for w in vocab.split(setting.question) if not is_talk(vocab, (w,))}
    if this_card:
        tokens = _joined(vocab, list(_with_hints(tokens, this_card, topic)))
    return [t if t.values else t._replace(text=_mask(vocab, t.text, topic, model)) for t in tokens]


def _mask(vocab: Vocabulary, word: str, topic: set[str], model: Model) -> str:
    if vocab.is_a_figure(word):
        return masks.NUMBER
    if word in masks.classes(vocab):
        return word
    if vocab.stem(word) in topic:
        return masks.TOPIC
    if word in model.words and not is_a_known_name(vocab, word):
        return word
    return masks.WORD if is_ordinary(vocab, word) else masks.NEW_NAME


def _is_a_name(vocab: Vocabulary, pieces: Sequence[Piece], at: int) -> bool:
    """Will is a verb in "he will"."""
    follows_a_word = at > 0 and pieces[at - 1].kind in (Kind.SMALL, Kind.CARRIER)
    return not (follows_a_word and pieces[at].text in vocab["talk.small"])


def _points_at_an_option(card: Card, pieces: Sequence[Piece], at: int) -> bool:
    """In a long sentence, "two", "last" and "be" are seldom labels."""
    vocab, piece = card.vocab, pieces[at]
    if piece.kind is Kind.ECHO or not any(isinstance(value, int) for value in piece.values):
        return False
    if piece.kind is not Kind.LABEL or len(piece.words) > 1:
        return True
    is_last = at == len(pieces) - 1
    if piece.text in vocab["options.mere_articles"]:
        after = piece if is_last else pieces[at + 1]
        return bool(after.values) or after.words[0] in vocab["options.never_after_an_article"]
    if piece.text in vocab["options.letters"]:
        return True
    held = any(vocab.stem(piece.text) in map(vocab.stem, words) for words in card.options)
    before = pieces[at - 1] if at else piece
    # "The second" is an option, but "the two" and "this one" are not.
    is_a_number = vocab.numbers.value(piece.text) is not None
    is_a_place = before.text in vocab["talk.articles"] and not is_a_number
    is_announced = is_last and (before.kind is Kind.CARRIER or is_a_place)
    return is_announced or (held and piece.text not in vocab["options.mere_one"])


def _with_hints(tokens: list[Token], card: Card, topic: set[str]) -> Iterator[Token]:
    vocab, at = card.vocab, 0
    words = tuple(token.text for token in tokens)
    while at < len(tokens):
        token = tokens[at]
        # The ball of "golf ball" is no hint at basketball.
        is_beside_one = any(near.text == masks.OPTION for near in tokens[max(at - 1, 0) : at])
        if not (token.values or is_beside_one or vocab.stem(token.text) in topic):
            if found := hints(vocab, card.options).find(words, at):
                token = Token(masks.OPTION, found.words, found.values)
                at += len(found.words) - 1
            elif token.text not in masks.classes(vocab) and not is_talk(vocab, token.words):
                values = frozenset(sharing_a_root(vocab, token.text, card.options))
                token = Token(masks.OPTION, token.words, values) if values else token
        yield token
        at += 1


def _joined(vocab: Vocabulary, tokens: list[Token]) -> list[Token]:
    """ "Catches it in the cup" is one mention, however many pieces it takes."""
    joined: list[Token] = []
    for token in tokens:
        start = len(joined)
        while start and joined[start - 1].text in vocab["loose.inside_an_option"]:
            start -= 1
        earlier = joined[start - 1] if start else None
        if earlier and earlier.text == token.text == masks.OPTION and earlier.values & token.values:
            words = tuple(word for each in (*joined[start - 1 :], token) for word in each.words)
            strength = max(earlier.strength, token.strength)
            joined[start - 1 :] = [
                Token(token.text, words, earlier.values & token.values, strength)
            ]
        else:
            joined.append(token)
    return joined
