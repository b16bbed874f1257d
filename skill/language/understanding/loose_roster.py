"""Loose talk about who is playing."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from skill.language.hearing.loose.answers import verdict_in
from skill.language.hearing.loose.features import WORD, classes
from skill.language.hearing.loose.gist import Gist
from skill.language.hearing.loose.names import head_count, is_only_a_word, may_be_two, names_among
from skill.language.hearing.names import lists_me
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.loose_doubt import TO_SCORE
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move, Names, NamesInDoubt

_LIKELY = 0.6
_POSSIBLE = 0.1
_CLEAR = 0.85
_VERDICTS = ("verdict", "all_here")


def roster_move(by_rule: Move | None, gist: Gist, at: Situation) -> Move | None:
    """Names, a head count, or word of whether that is everyone. None for anything else."""
    listed = by_rule if isinstance(by_rule, Names) else None
    if listed and listed.instead_of:
        return listed
    if gist.chance("two_people") >= _LIKELY and (parted := _parted(at)):
        return parted
    if move := _names_in(gist, listed, at.party.people) or _word_of_the_list(gist):
        return move
    is_one_word = [token.text for token in gist.tokens] == [WORD]
    return _with_care(listed, gist.said) if listed and is_one_word else None


def _names_in(gist: Gist, listed: Names | None, seated: Sequence[str]) -> Move | None:
    """`listed` is what the rules found, which take every word for a name."""
    said, naming = gist.said, gist.chance("players", "add_player", "named")
    found, is_short = tuple(names_among(said)), len(said.words) <= 2
    if listed and found == listed.names and len(found) > 1 and _is_a_bare_list(found, said):
        return _with_care(listed, said)
    new = next((name for name in found if name not in seated), None)
    if seated and new and naming < _CLEAR and (not is_short or gist.kind in _VERDICTS):
        # After "is that everyone?", a strange word in a sentence is seldom a newcomer.
        others = tuple(name for name in found if name != new)
        is_possible = is_short or naming >= _LIKELY
        return NamesInDoubt("is_a_name", new, found, others) if is_possible else None
    if listed and found == listed.names and (naming >= _POSSIBLE or is_short):
        return _with_care(listed, said)
    # Nothing but "Sam, Pickle and Leo" or "Pickle": an ordinary word, where a name could be.
    if listed and _is_a_bare_list(listed.names, said):
        is_nothing_else = not seated and (gist.kind == "talk" or gist.chance(gist.kind) < TO_SCORE)
        if is_nothing_else and (len(said.words) == 1 or gist.holds("talk.and")):
            return _with_care(listed, said)
        if naming >= _POSSIBLE and (found or gist.kind in ("players", "talk")):
            return _with_care(listed, said)
    if found and gist.chance("players", "add_player") >= _LIKELY:
        names = (*found, *_last_of_a_list(listed.names if listed else (), said))
        return _with_care(Names(names, lists_me=lists_me(said)), said)
    return None


def _word_of_the_list(gist: Gist) -> Move | None:
    """How many it should hold, or whether it is complete."""
    # "There's four of us" also says that there are more to come, and "there's four more" only that.
    counting = ("more_to_come",) if gist.holds("names.after_a_head_count") else ()
    if gist.chance("head_count", *counting) >= _LIKELY and (count := head_count(gist.said)):
        return Names((), head_count=count)
    if gist.kind in ("all_here", "more_to_come") and gist.chance(gist.kind, "verdict") >= TO_SCORE:
        return moves.Answer(gist.kind == "all_here")
    if gist.chance("all_here") >= _POSSIBLE and gist.chance("all_here", "verdict") >= _CLEAR:
        # "No, that's it" is a no that means yes, and is better asked again than taken for no.
        return moves.Answer(True) if verdict_in(gist, gist.tokens).value else moves.Missed()
    return None


def in_doubt(names: Sequence[str], said: Utterance) -> NamesInDoubt | None:
    """An ordinary word is not a name unless the table confirms it."""
    word = next((name for name in names if is_only_a_word(said.vocab, name)), None)
    if word is None:
        return None
    return NamesInDoubt("is_a_name", word, tuple(names), tuple(n for n in names if n != word))


def _with_care(listed: Names, said: Utterance) -> Move:
    names, count = listed.names, head_count(said)
    if count != len(names) and (doubt := in_doubt(names, said)):
        return doubt
    # Someone who says "Uncle Raj" most likely says "Grandma Jo" too.
    pair, *others = [name for name in names if " " in name] or [""]
    if not others and may_be_two(said, pair) and count != len(names):
        apart = _apart(names, pair)
        if count != len(apart):
            return NamesInDoubt("is_one_person", pair, names, apart)
        names = apart
    return replace(listed, names=names, head_count=count or 0)


def _is_a_bare_list(names: Sequence[str], said: Utterance) -> bool:
    in_names = {word for name in names for word in said.vocab.split(name)}
    # The rules take "you've got" for a name too. "Emre and Can" may well be two.
    vocab = said.vocab
    leading = {word for word, after in pairwise(said.words) if after not in vocab["talk.and"]}
    leading -= vocab["talk.filler"]  # The French "ben" may be Ben.
    is_grammar = any(w in classes(vocab) and is_only_a_word(vocab, w) for w in in_names & leading)
    return set(said.words) <= in_names | vocab["names.joiners"] and not is_grammar


def _last_of_a_list(names: tuple[str, ...], said: Utterance) -> tuple[str, ...]:
    """The ordinary word of "you've got Tom and Pickle", which is asked about and not dropped."""
    vocab, (before, last) = said.vocab, ("", *said.words)[-2:]
    is_a_word = is_only_a_word(vocab, last) and last not in classes(vocab)
    ends_so = before in vocab["talk.and"] and is_a_word
    return tuple(name for name in names[-1:] if ends_so and vocab.plain(name) == last)


def _parted(at: Situation) -> Names | None:
    """ "They're two people" is about the last name of more than one word."""
    pair = next((name for name in reversed(at.party.people) if " " in name), None)
    return Names(_apart(at.party.people, pair), afresh=True) if pair else None


def _apart(names: Sequence[str], pair: str) -> tuple[str, ...]:
    return tuple(
        part for name in names for part in (name.split(" ", 1) if name == pair else [name])
    )
