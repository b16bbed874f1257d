"""A sentence with whatever belongs to this table and this card put behind masks."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skill.cards.card import YES_NO
from skill.language.hearing.loose import features as masks
from skill.language.hearing.loose.ordinary import Dictionary
from skill.language.hearing.loose.paraphrases import equivalents, hints, sharing_a_root
from skill.language.hearing.options import Card, card
from skill.language.hearing.pieces import Kind, Piece, cut, is_talk
from skill.language.hearing.players import roster
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import Words

_NEGATIONS_REACH = 2  # words


@dataclass(frozen=True)
class Setting:
    """What the table is talking about."""

    names: tuple[str, ...] = ()
    # Whom the card is about, while the others are being asked.
    subject: str | None = None
    question: str = ""
    options: tuple[str, ...] = ()
    moment: masks.Moment | None = None

    @property
    def scene(self) -> str:
        return self.moment.scene(self.options == YES_NO) if self.moment else ""


class Token(NamedTuple):
    text: str  # A mask, or the word itself
    words: Words
    values: frozenset[Hashable] = frozenset()  # The options or the players that it could mean
    # 0 for a mere hint at an option, 1 for a part of its words, 2 for all of them or its letter.
    strength: int = 0


def masked(said: Utterance, setting: Setting, known: Dictionary) -> list[Token]:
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
            tokens.append(Token(masks.OPTION, piece.words, piece.values, _strength(vocab, piece)))
        else:
            tokens += (Token(word, (word,)) for word in piece.words)
    topic = {vocab.stem(w) for w in vocab.split(setting.question) if not is_talk(vocab, (w,))}
    if this_card:
        tokens = _joined(vocab, list(_with_hints(tokens, this_card, topic)))
        tokens = _with_their_negations(this_card, tokens)
    return [t if t.values else t._replace(text=_mask(vocab, t.text, topic, known)) for t in tokens]


def _strength(vocab: Vocabulary, piece: Piece) -> int:
    """The "out" of "taking out the bins" is only a hint at it."""
    if piece.kind is not Kind.PART:
        return 2
    return 0 if piece.text in masks.classes(vocab) else 1


def _mask(vocab: Vocabulary, word: str, topic: set[str], known: Dictionary) -> str:
    if vocab.is_a_figure(word):
        return masks.NUMBER
    if word in masks.classes(vocab):
        return word
    if vocab.stem(word) in topic:
        return masks.TOPIC
    if known.is_familiar(word):
        return word
    return masks.WORD if known.is_ordinary(word) else masks.NEW_NAME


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
        return is_last or _is_no_article(vocab, pieces, at)
    if piece.text in vocab["options.letters"]:
        return True
    held = any(vocab.stem(piece.text) in map(vocab.stem, words) for words in card.options)
    before = pieces[at - 1] if at else piece
    # "The second" is an option, but "a second", "the two" and "this one" are not.
    is_a_number = vocab.numbers.value(piece.text) is not None
    is_a_place = before.text in vocab["talk.articles"] - vocab["options.mere_articles"]
    is_a_place &= not is_a_number
    is_announced = is_last and (before.kind is Kind.CARRIER or is_a_place)
    return is_announced or (held and piece.text not in vocab["options.mere_one"])


def _is_no_article(vocab: Vocabulary, pieces: Sequence[Piece], at: int) -> bool:
    """The letter of "A, the goat", as against "a second", "a tree" (three) or Spanish "a Sam"."""
    after, beyond = pieces[at + 1], pieces[at + 2 : at + 3]
    if after.words[0] in vocab["options.never_after_an_article"]:
        return True
    if after.kind in (Kind.ECHO, Kind.LABEL):
        return after.text in vocab["options.letters"]
    if at == 0 and beyond and any(isinstance(value, str) for value in after.values):
        return beyond[0].words[0] in vocab["predictions.says"]
    return bool(after.values)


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


def _with_their_negations(card: Card, tokens: list[Token]) -> list[Token]:
    """ "He'd never admit it" chooses the option "don't admit it", and does not refuse it."""
    negations = card.vocab["loose.negations"]
    negative = {at for at, words in enumerate(card.options) if not negations.isdisjoint(words)}
    kept: list[Token] = []
    for token in tokens:
        lacks_it = token.text == masks.OPTION and negations.isdisjoint(token.words)
        near = range(max(len(kept) - _NEGATIONS_REACH, 0), len(kept))
        start = next((at for at in reversed(near) if kept[at].text in negations), None)
        is_its_own = lacks_it and token.strength == 1 and token.values <= negative
        if is_its_own and start is not None and not any(t.values for t in kept[start:]):
            token = token._replace(words=tuple(w for t in (*kept[start:], token) for w in t.words))
            del kept[start:]
        kept.append(token)
    return kept
