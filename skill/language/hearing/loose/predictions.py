"""Whose answer a loose sentence gives: the speaker's, everyone's, or each named player's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from skill.cards.card import YES_NO
from skill.language.hearing.loose.answers import option_in, verdict_in
from skill.language.hearing.loose.features import OPTION, PLAYER
from skill.language.hearing.loose.gist import Gist
from skill.language.hearing.loose.masking import Token
from skill.language.hearing.predictions import Predictions
from skill.language.hearing.result import Maybe, Sure
from skill.language.hearing.speakers import Crowd
from skill.language.hearing.yes_no import yes_or_no

Choice = Sure[int] | Maybe[int] | None
Who = list[str | Crowd]

_CLEARLY_WHOSE = 0.75
_CLEARLY_AN_ASIDE = 0.95
_CLEARLY_NAMED = 0.7


def loose_predictions(
    gist: Gist, options: Sequence[str], predictors: Sequence[str], asked: str, made: Sequence[str]
) -> Sure[Predictions] | Maybe[Predictions] | None:
    # The subject's "Sam's right, it's B" changes nothing of Sam's.
    is_named = gist.kind == "named" and (asked in predictors or _someone_speaks(gist))
    if is_named or (asked in predictors and _parts_the_table(gist)):
        return None if _is_for_the_rules(gist) else _by_name(gist, options, predictors, asked, made)
    choice = _choice(gist, gist.tokens, options)
    if choice is None:
        return None
    is_plural = asked in predictors and gist.holds("loose.for_everyone")
    whose, chance = gist.ask(gist.model.whose, gist.tokens) if is_plural else ("own", 1)
    # With another predictor's name in it, it may as well be that player's answer.
    names_another = any(t.text == PLAYER and t.values != {asked} for t in gist.tokens)
    if names_another and asked in predictors and gist.chance(gist.kind) < _CLEARLY_AN_ASIDE:
        chance = 0
    # "We both say B" leaves alone whoever has already spoken.
    is_all = gist.holds("predictions.everyone") and not gist.holds("predictions.rest")
    crowd = [name for name in predictors if is_all or name not in made]
    found: Predictions = dict.fromkeys([asked] if whose == "own" else crowd, choice.value)
    return Sure(found) if isinstance(choice, Sure) and chance >= _CLEARLY_WHOSE else Maybe(found)


def _parts_the_table(gist: Gist) -> bool:
    """ "I say B and the others say A" has the shape of a change of mind."""
    options = {token.values for token in gist.tokens if token.text == OPTION}
    return len(options) > 1 and gist.holds("predictions.rest")


def _someone_speaks(gist: Gist) -> bool:
    vocab, texts = gist.said.vocab, [token.text for token in gist.tokens]
    verbs = vocab["predictions.says"] | vocab["predictions.say"]
    return any(
        (first == PLAYER and second in verbs)
        or (first in vocab["predictions.given_to"] and second == PLAYER)
        for first, second in pairwise(texts)
    )


def _is_for_the_rules(gist: Gist) -> bool:
    """They alone follow "same as Sam", "Sam passes" and "everyone but Sam"."""
    borrows = any(gist.holds(f"predictions.{key}") for key in ("same", "pass"))
    borrows &= not gist.holds("predictions.so_does")  # "...and so do I"
    return borrows or (gist.holds("predictions.everyone") and gist.holds("predictions.but"))


def _choice(gist: Gist, tokens: Sequence[Token], options: Sequence[str]) -> Choice:
    if tuple(options) != YES_NO:
        return option_in(gist, tokens, len(options))
    verdict = verdict_in(gist, tokens)
    index = 0 if verdict.value else 1
    return Sure(index) if isinstance(verdict, Sure) else Maybe(index)


def _by_name(
    gist: Gist, options: Sequence[str], predictors: Sequence[str], asked: str, made: Sequence[str]
) -> Sure[Predictions] | Maybe[Predictions] | None:
    """Names and answers alternate. Whichever comes first, each goes with the next."""
    groups, stretches = _alternating(gist, options)
    # "Neither Sam nor Maya" turns the answer round.
    is_negated = any(
        a.text == c.text == PLAYER and b.text in gist.said.vocab["talk.negation"]
        for a, b, c in zip(gist.tokens, gist.tokens[1:], gist.tokens[2:], strict=False)
    )
    sure = gist.chance("named") >= _CLEARLY_NAMED and not is_negated
    if len(stretches) > len(groups):
        # "B, and Sam says C", or "B for Sam, and my guess is C"
        sure = sure and not any(Crowd.ME in group for group in groups)
        is_last = groups and _follows_the_answer(gist, next(_speakers(gist))[0])
        groups.insert(len(groups) if is_last else 0, [Crowd.ME])
    sure = sure and len(stretches) == len(groups)
    named = {asked if who is Crowd.ME else who for group in groups for who in group}
    found: Predictions = {}
    for group, stretch in zip(groups, stretches, strict=False):
        choice = _choice(gist, stretch, options) if stretch else None
        sure = sure and isinstance(choice, Sure)
        if choice is None:
            continue
        for who in group:
            left_out = {*named, *(made if Crowd.REST in group else ())}
            crowd = [name for name in predictors if name not in left_out]
            people = [who] if isinstance(who, str) else [asked] if who is Crowd.ME else crowd
            found |= dict.fromkeys(people, choice.value)
    # The rules know what to make of an answer in the name of the subject or the guest.
    found = found if found.keys() <= set(predictors) else {}
    return None if not found else Sure(found) if sure else Maybe(found)


def _alternating(gist: Gist, options: Sequence[str]) -> tuple[list[Who], list[list[Token]]]:
    """The groups of speakers, and the stretches around them that hold an answer."""
    tokens, groups = gist.tokens, list[Who]()
    speakers = [*_speakers(gist), (len(tokens), len(tokens), Crowd.STRANGER)]
    stretches = [_if_an_answer(gist, tokens[: speakers[0][0]], options)]
    has_its_answer = False
    for (begin, end, who), (start, _, _) in pairwise(speakers):
        own = _if_an_answer(gist, tokens[end:start], options)
        is_the_nexts = start < len(tokens) and _follows_the_answer(gist, start)
        # "B for Sam and Maya" is one group, but not "B for Sam, and Maya says C".
        if groups and not stretches[-1] and not (has_its_answer and own and not is_the_nexts):
            groups[-1].append(who)
        else:
            groups.append([who])
            has_its_answer = bool(stretches[-1]) and _follows_the_answer(gist, begin)
        before = [token.text for token in tokens[:begin]]
        if not own and gist.said.vocab.ending(before, "predictions.so_does"):
            own = next(filter(None, reversed(stretches)), [])  # "...and so does Sam"
        stretches += _in_two(gist, own, options) if is_the_nexts and not has_its_answer else [own]
    return groups, [stretch for stretch in stretches if stretch]


def _follows_the_answer(gist: Gist, start: int) -> bool:
    """Whether the speaker who starts there is named as in "B for Sam"."""
    vocab = gist.said.vocab
    giving = vocab["predictions.given_to"] - vocab["predictions.says"]
    return start > 0 and gist.tokens[start - 1].text in giving


def _in_two(gist: Gist, tokens: list[Token], options: Sequence[str]) -> list[list[Token]]:
    """Both answers of "Sam says no, but it's a yes from me"."""
    for at in reversed(range(len(tokens))):
        if tokens[at].text in gist.said.vocab["loose.between_speakers"]:
            halves = [_if_an_answer(gist, part, options) for part in (tokens[:at], tokens[at:])]
            if all(halves):
                return halves
    return [tokens]


def _speakers(gist: Gist) -> Iterator[tuple[int, int, str | Crowd]]:
    """Where each speaker's words start and end, and who it is."""
    vocab, tokens, at = gist.said.vocab, gist.tokens, 0
    words = [token.text if token.values else token.words[0] for token in tokens]
    while at < len(tokens):
        length, crowd = max(
            ((vocab.opening(words[at:], f"predictions.{crowd.value}"), crowd) for crowd in _CROWDS),
            key=lambda found: found[0],
        )
        # "I think Sam says B" gives nobody's answer but Sam's.
        hedge = vocab.opening(words[at:], "predictions.reporting")
        if crowd is not Crowd.ME and vocab.opening(words[at:], "predictions.the_two_of_us"):
            crowd = Crowd.ME if PLAYER in words[:at] else crowd
        if words[at] == PLAYER and len(tokens[at].values) == 1:
            yield at, at + 1, str(*tokens[at].values)
        elif length and not (hedge and words[at + hedge : at + hedge + 1] == [PLAYER]):
            yield at, at + length, crowd
        at += max(length, 1)


_CROWDS = (Crowd.ME, Crowd.REST, Crowd.EVERYONE)


def _if_an_answer(gist: Gist, tokens: list[Token], options: Sequence[str]) -> list[Token]:
    vocab = gist.said.vocab
    while tokens and tokens[-1].text in vocab["loose.between_speakers"]:
        tokens = tokens[:-1]
    if tokens and tokens[0].text in vocab["predictions.says"] | vocab["predictions.say"]:
        tokens = tokens[1:] or tokens
    if tuple(options) != YES_NO:
        return tokens if any(token.text == OPTION for token in tokens) else []
    words = tuple(word for token in tokens for word in token.words)
    runs = (words[at : at + size] for at in range(len(words)) for size in (1, 2))
    return tokens if any(yes_or_no(vocab, run) for run in runs) else []
