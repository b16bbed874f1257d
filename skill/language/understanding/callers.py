"""The answer to "Who said A?": some names, everyone, or nobody."""

from skill.games.question import SeatId
from skill.language.hearing.players import hear_player
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move, Value
from skill.party.remarks import Remark

_LONGEST_PHRASE = 5  # words


def callers_in(said: Utterance, at: Situation) -> Move | None:
    """None if the words hold anything else, such as an option."""
    question, marks = at.question, _marks(said, at)
    if not marks:
        return None
    if "me" in marks:
        return moves.Noticed(Remark("say_your_name"))
    excepting = marks.index("but") if "but" in marks else len(marks)
    named, excepted = (
        [seat for seat in question.players if seat in part]
        for part in (marks[:excepting], marks[excepting:])
    )
    if "everyone" in marks and not named:
        waiting = (seat for seat in question.awaiting_a_call if seat not in excepted)
        return moves.Callers(tuple(waiting))
    if "nobody" in marks and not named:
        return moves.Callers(tuple(excepted))
    return moves.Callers(tuple(named)) if named and not excepted else None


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
