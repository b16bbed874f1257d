"""One of a short menu: a game, a challenge, a colour, a mover, a pack."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.pieces import PADDING, Lexicon, cut
from skill.language.hearing.result import Heard, Sure
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import readings
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary, expand
from skill.language.hearing.wording import add_parts, add_wholes, join_compounds, telling_parts
from skill.language.hearing.words import Words

Wordings = list[tuple[str, Words]]
Menu = tuple[tuple[str, tuple[str, ...]], ...]


def hear_choice(said: Utterance, choices: Mapping[str, Sequence[str]]) -> Heard[str]:
    """The key of the choice meant. `choices` gives the phrases for each key."""
    vocab, words = said.vocab, said.words
    wordings, lexicon = _menu(vocab, tuple((key, tuple(ways)) for key, ways in choices.items()))
    exact = {key for key, wording in wordings if wording == words}
    if len(exact) == 1:
        return Sure(exact.pop())
    pieces = join_compounds(cut(vocab, words, lexicon), lexicon)
    sounds = ((key, s, Prior.LABEL) for key, way in wordings for s in readings(vocab, way))
    return understand(vocab, pieces, list(choices), lambda: by_sound(vocab, words, sounds))


def hear_place(
    said: Utterance, choices: Sequence[str], by_number: bool = False
) -> Sure[str] | None:
    """The choice meant by "the second one", or with `by_number` also by "two"."""
    telling = [p.text for p in cut(said.vocab, said.words) if p.kind not in PADDING]
    places = {
        word: choice
        for listing, choice in zip(said.vocab.data("options.places"), choices, strict=False)
        for word in expand(listing)
    }
    places |= dict.fromkeys(said.vocab["options.last"], choices[-1]) if choices else {}
    if by_number:
        for at, choice in enumerate(choices, 1):
            places |= dict.fromkeys((str(at), said.vocab.numbers.name(str(at))), choice)
    place = " ".join(telling or said.words)  # "One" is padding, unless it stands alone.
    return Sure(places[place]) if place in places else None


@lru_cache(maxsize=32)
def _menu(vocab: Vocabulary, choices: Menu) -> tuple[Wordings, Lexicon]:
    wordings = [
        (key, vocab.split(way)) for key, ways in choices for way in ways if vocab.split(way)
    ]
    lexicon = Lexicon(vocab)
    add_wholes(lexicon, wordings)
    parts = [(key, part) for key, words in wordings for part in telling_parts(vocab, words)]
    # "Yes" or "what" alone does not choose Yes or No, or Who Said What.
    common = vocab["talk.everyday"]
    add_parts(lexicon, [(key, part) for key, part in parts if " ".join(part) not in common])
    return wordings, lexicon
