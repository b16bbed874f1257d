"""The answer to "Who said A?": some names, everyone, or nobody."""

from skill.cards.card import YES_NO
from skill.games.question import Form, SeatId
from skill.language.hearing.pieces import Kind, cut
from skill.language.hearing.players import hear_player
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.yes_no import after_a_retraction, is_said_with_no
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move, Value
from skill.party.remarks import Remark

_LONGEST_PHRASE = 5  # words
_LEADING = (Kind.FILLER, Kind.CARRIER)


def callers_in(said: Utterance, at: Situation) -> Move | None:
    """None if the words hold anything else, such as an option."""
    question, marks = at.question, _marks(said, at)
    if not marks:
        return None
    excepting = marks.index("but") if "but" in marks else len(marks)
    named, excepted = (
        [seat for seat in question.players if seat in part]
        for part in (marks[:excepting], marks[excepting:])
    )
    if "me" in marks:
        asking = moves.Noticed(Remark("say_your_name"))
        return moves.Callers(tuple(named), lists_me=True) if named else asking
    if "everyone" in marks and not named:
        waiting = (seat for seat in question.awaiting_a_call if seat not in excepted)
        return moves.Callers(tuple(waiting))
    if "nobody" in marks and not named:
        return moves.Callers(tuple(excepted))
    return moves.Callers(tuple(named)) if named and not excepted else None


def late_callers(said: Utterance, at: Situation) -> Move | None:
    """ "Oh, and Elif" or "Elif too" belongs to the call that has just been answered."""
    if instead := _called_afresh(said, at):
        return instead
    vocab, words = said.vocab, said.words
    telling = [word for word in words if word not in vocab["talk.filler"]]
    is_added = vocab.opening(telling, "talk.and") or vocab.ending(words, "predictions.too")
    earlier = at.earlier.question if is_added and at.earlier else None
    if not (earlier and earlier.calling) or earlier.calling == at.question.calling:
        return None
    marks, spoken = _marks(said, at), at.question.spoken
    if not marks or not set(marks) <= set(earlier.players):
        return None
    called = {seat for seat in earlier.awaiting_a_call if spoken.get(seat) == earlier.calling.index}
    seats = tuple(seat for seat in earlier.players if seat in called or seat in marks)
    return moves.Correction(moves.Callers(seats))


def _called_afresh(said: Utterance, at: Situation) -> Move | None:
    """ "No wait, just Ana" takes the place of the last call."""
    rest = after_a_retraction(said)
    if not rest or at.household.misses or not (at.earlier and at.earlier.question.calling):
        return None
    # Where "no" could be an option, "no, Ana" may be her answer or the subject's.
    is_a_bare_no = len(said.words) - len(rest.words) == 1
    if is_a_bare_no and any(is_said_with_no(each, at.language) for each in at.question.choices):
        return None
    if at.question.reveals and any(name in at.question.choices for name in at.people):
        return None  # The name may be the subject's answer.
    instead = callers_in(rest, at.earlier)
    return moves.Correction(instead) if isinstance(instead, moves.Callers) else None


def own_name_in(said: Utterance, at: Situation) -> Move | None:
    """Where the options are players, "me" is the name of whoever was asked."""
    question, vocab = at.question, said.vocab
    if question.calling or not question.who or at.names[question.who] not in question.choices:
        return None
    for length in range(len(said.words)):
        before, rest = said.words[:length], " ".join(said.words[length:])
        is_led_up_to = all(piece.kind in _LEADING for piece in cut(vocab, before))
        if is_led_up_to and rest in at.language.shared["speaker"]["answers"]:
            return moves.Answer({question.who: question.choices.index(at.names[question.who])})
    return None


def is_only_a_crowd(said: Utterance, at: Situation) -> bool:
    """With no call open, "nobody" and "the rest" are neither a yes nor a no."""
    question = at.question
    is_predicting = question.form is Form.OPTION and not (question.calling or question.reveals)
    crowds = said.vocab["callers.nobody"] | said.vocab["callers.everyone"]
    return is_predicting and question.choices == YES_NO and said.plain in crowds


def as_callers(value: Value, at: Situation) -> Move | None:
    """ "Sam and Maya said A" answers "Who said A?" too. One name alone is just that prediction."""
    called = at.question.calling
    if (
        called
        and isinstance(value, dict)
        and len(value) > 1
        and {*value.values()} == {called.index}
    ):
        return moves.Callers(tuple(value))
    return None


def keeping_the_call_open(move: Move, text: str, at: Situation) -> Move:
    """From the next predictor, a bare "A" goes on one by one, but "Sam said A" does not."""
    who, called = at.question.who, at.question.calling
    if not (who and called and move == moves.Answer({who: called.index})):
        return move
    said = at.by_seat(at.utterance(text))
    is_named = f" {said.vocab.plain(at.names[who])} " in f" {said.plain} "
    return moves.Callers((who,), is_unfinished=True) if is_named else move


def _marks(said: Utterance, at: Situation) -> list[str | SeatId]:
    """What each phrase stands for: a seat, or one of the lists' names."""
    vocab, words = said.vocab, said.plain.split()
    known = {vocab.plain(name): seat for name, seat in at.everyone.items()}
    meanings: dict[str, str] = {
        **dict.fromkeys(vocab["talk.filler"], "padding"),
        **{p: key for key in at.language.data("hearing/callers") for p in vocab[f"callers.{key}"]},
        **known,
    }
    marks: list[str | SeatId] = []
    while words:
        lengths = range(min(len(words), _LONGEST_PHRASE), 0, -1)
        length = next((n for n in lengths if " ".join(words[:n]) in meanings), 0)
        mark = meanings[" ".join(words[:length])] if length else _misheard(words[0], at)
        if mark is None:
            return []
        words = words[length or 1 :]
        marks += [mark] if mark != "padding" else []
    return marks


def _misheard(word: str, at: Situation) -> SeatId | None:
    """A name by its sound or one of its parts, unless the word could be an option."""
    options = {each for option in at.question.choices for each in at.utterance(option).words}
    if len(word) < 3 or word in options:
        return None
    heard = hear_player(at.utterance(word), list(at.people))
    return at.people[heard.value] if isinstance(heard, Sure) else None
