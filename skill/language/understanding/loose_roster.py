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
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move, Names, NamesInDoubt

_LIKELY = 0.6
_POSSIBLE = 0.1
_CLEAR = 0.85


def roster_move(by_rule: Move | None, gist: Gist, at: Situation) -> Move | None:
    """Names, a head count, or word of whether that is everyone. None for anything else."""
    said, naming = gist.said, gist.chance("players", "add_player", "named")
    listed = by_rule if isinstance(by_rule, Names) else None
    if listed and listed.instead_of:
        return listed
    if gist.chance("two_people") >= _LIKELY and (parted := _parted(at)):
        return parted
    found = tuple(names_among(said))
    is_short = len(said.words) <= 2
    if listed and found == listed.names and (naming >= _POSSIBLE or is_short):
        return _with_care(listed, said)
    # Nothing but "Sam, Pickle and Leo" or "Agreed": an ordinary word, where a name could be.
    is_bare = listed and _is_a_bare_list(listed.names, said)
    if listed and is_bare and (found or gist.kind in ("players", "talk")) and naming >= _POSSIBLE:
        return _with_care(listed, said)
    if found and gist.chance("players", "add_player") >= _LIKELY:
        return _with_care(Names(found, lists_me=lists_me(said)), said)
    if gist.chance("head_count") >= _LIKELY and (count := head_count(said)):
        return Names((), head_count=count)
    if gist.kind in ("all_here", "more_to_come") and gist.chance(gist.kind, "verdict") >= _LIKELY:
        return moves.Answer(gist.kind == "all_here")
    if gist.chance("all_here") >= _POSSIBLE and gist.chance("all_here", "verdict") >= _CLEAR:
        verdict = verdict_in(gist, gist.tokens)
        # "No, that's it" is a no that means yes, and is better asked again than taken for no.
        return moves.Answer(True) if verdict.value else moves.Missed()
    is_one_word = [token.text for token in gist.tokens] == [WORD]
    return _with_care(listed, said) if listed and is_one_word else None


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
    is_grammar = any(w in classes(vocab) and is_only_a_word(vocab, w) for w in in_names & leading)
    return set(said.words) <= in_names | vocab["names.joiners"] and not is_grammar


def _parted(at: Situation) -> Names | None:
    """ "They're two people" is about the last name of more than one word."""
    pair = next((name for name in reversed(at.party.people) if " " in name), None)
    return Names(_apart(at.party.people, pair), afresh=True) if pair else None


def _apart(names: Sequence[str], pair: str) -> tuple[str, ...]:
    return tuple(
        part for name in names for part in (name.split(" ", 1) if name == pair else [name])
    )
