"""Which answer a loose sentence gives, once it is known to give one."""

from collections.abc import Hashable, Sequence
from itertools import pairwise

from skill.language.hearing.loose.features import OPTION, classes, of_mention
from skill.language.hearing.loose.gist import Gist
from skill.language.hearing.loose.masking import Token
from skill.language.hearing.result import Maybe, Sure

# Scoring what nobody meant is far worse than asking, so each choice must be clear.
_CLEAR_VERDICT = 0.8
_CHOSEN = 0.6
_REFUSED = 0.25
# Where two options are mentioned, one must be this likely and the other no more than this.
_CHOSEN_OF_TWO = 0.7
_PASSED_OVER = 0.4
_SHORT = 4  # words


def verdict_in(gist: Gist, tokens: Sequence[Token]) -> Sure[bool] | Maybe[bool]:
    verdict, chance = gist.ask(gist.model.verdict, tokens)
    return Sure(verdict == "yes") if chance >= _CLEAR_VERDICT else Maybe(verdict == "yes")


def option_in(gist: Gist, tokens: Sequence[Token], count: int) -> Sure[int] | Maybe[int] | None:
    """The option that is chosen, or the one that is left when the others are refused."""
    texts = [token.text for token in tokens]
    mentions = [
        (gist.model.mention.odds(of_mention(gist.said.vocab, texts, at))["chosen"], token)
        for at, token in enumerate(tokens)
        if token.text == OPTION
    ]
    refused: set[Hashable] = set()
    for chance, token in mentions:
        if chance <= _REFUSED and token.strength:
            refused |= token.values
    # A hint counts only if no option may have been chosen in its own words.
    stated = [(chance, token) for chance, token in mentions if token.strength]
    if any(chance > _REFUSED for chance, _ in stated):
        mentions = stated
    ranked = sorted(mentions, key=lambda mention: -mention[0])
    if not ranked or ranked[0][0] <= _REFUSED:
        left = [index for index in range(count) if index not in refused]
        if not refused or len(left) != 1:
            return None
        if gist.holds("talk.negation"):
            return Sure(left[0])
        # "I hate snakes" may be only a remark, and "A or B" refuses neither.
        return None if gist.holds("talk.alternative") else Maybe(left[0])
    best, chosen = ranked[0][0], ranked[0][1].values
    # "Three weeks" is not the option "a week".
    is_counted = any(_is_a_count(gist, a) and b is ranked[0][1] for a, b in pairwise(tokens))
    is_torn = len(mentions) == 2 and any(
        a == c == OPTION and b in gist.said.vocab["talk.alternative"]
        for a, b, c in zip(texts, texts[1:], texts[2:], strict=False)
    )
    is_by_chance = all(_is_by_chance(gist, token) for _, token in ranked if token.values & chosen)
    clear = best >= _CHOSEN and not (is_counted or is_torn or is_by_chance)
    # "Coffee, but the iced kind" narrows the choice, and refuses nothing.
    clear &= len(chosen) == 1 or chosen.isdisjoint(_vaguely_refused(ranked))
    for chance, token in ranked[1:]:
        if chosen & token.values and chance > _REFUSED:
            chosen &= token.values
        elif not chosen & token.values:
            clear = clear and best >= _CHOSEN_OF_TWO and chance <= _PASSED_OVER
    fitting = [index for index in range(count) if index in (chosen - refused or chosen)]
    if not fitting:
        return None
    return Sure(fitting[0]) if clear and len(fitting) == 1 else Maybe(fitting[0])


def _vaguely_refused(mentions: Sequence[tuple[float, Token]]) -> set[Hashable]:
    """The options of every refused mention that fits more than one."""
    vague = [token for chance, token in mentions if chance <= _REFUSED and len(token.values) > 1]
    return {value for token in vague for value in token.values}


def _is_a_count(gist: Gist, token: Token) -> bool:
    return not token.values and gist.said.vocab.numbers.value(token.words[0]) is not None


def _is_by_chance(gist: Gist, mention: Token) -> bool:
    """In a long sentence, "why" is seldom the option "why", nor "Mum" the option "call Mum"."""
    vocab, is_long = gist.said.vocab, len(gist.tokens) > _SHORT
    if mention.words[-1] in vocab["options.letters"]:
        return False
    is_common = all(word in classes(vocab) for word in mention.words)
    if mention is gist.tokens[0]:
        is_called = " ".join(mention.words) in vocab["names.titles"] | vocab["names.parents"]
        return is_long and (is_common or (is_called and mention.strength < 2))
    return is_common and not mention.strength and (is_long or mention is not gist.tokens[-1])
