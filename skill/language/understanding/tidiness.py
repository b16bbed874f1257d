"""Whether words are so plain an answer that the rules need no second opinion."""

from itertools import pairwise

from skill.cards.card import YES_NO
from skill.games.question import Form
from skill.language.hearing.options import card
from skill.language.hearing.pieces import Kind, cut
from skill.language.hearing.players import roster
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.situation import Situation

_TIDY = (Kind.WHOLE, Kind.LABEL, Kind.PART, Kind.FILLER, Kind.CARRIER)


def is_tidy(said: Utterance, at: Situation) -> bool:
    match at.question.form:
        case Form.GUESS | Form.TEXT | Form.NAME:
            return len(said.words) <= 3
        case Form.YES_NO | Form.READY | Form.NAMES:
            return _is_a_listed_verdict(said)
        case Form.OPTION:
            return len(said.words) == 1 or _is_a_tidy_choice(said, at)
    pieces = cut(said.vocab, said.words, roster(said.vocab, tuple(at.seats)))
    return all(piece.kind is not Kind.UNDECIDED for piece in pieces)


def _is_a_listed_verdict(said: Utterance) -> bool:
    keys = ("yes", "no", "agreeing", "denying")
    return any(said.plain in said.vocab[f"yes_no.{key}"] for key in keys)


def _is_a_tidy_choice(said: Utterance, at: Situation) -> bool:
    vocab = said.vocab
    this_card = card(vocab, at.question.choices)
    crowd = vocab.opening(said.words, "predictions.rest")
    pieces = this_card.cut(said.words[crowd:], roster(vocab, tuple(at.seats)))
    if at.question.choices == YES_NO:
        # The model's examples of yes and no have no letters or places in them.
        is_a_letter = bool(vocab.ending(said.words, "options.letters"))
        kinds = {piece.kind for piece in pieces if piece.text not in vocab["talk.articles"]}
        is_a_label = kinds - {Kind.FILLER, Kind.CARRIER} == {Kind.LABEL}
        return is_a_letter or is_a_label or _is_a_listed_verdict(said)
    if this_card.in_own_words(said.words) is not None:
        return True
    speaking = vocab["predictions.says"] | vocab["predictions.say"] | vocab["talk.and"]
    if any(a.values & {*at.seats} and b.words[0] not in speaking for a, b in pairwise(pieces)):
        return False  # "Priya, it's A" may be said to her or for her.
    linking = vocab["talk.and"] | vocab["talk.articles"]
    return all(piece.kind in _TIDY or piece.text in linking for piece in pieces)
