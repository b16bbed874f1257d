"""One of a short menu: a game, a challenge, a colour, a mover, a pack."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.language import data, expand, phrases
from skill.language.hearing.pieces import Kind, Lexicon, cut
from skill.language.hearing.result import Heard, Sure
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import readings
from skill.language.hearing.wording import add_parts, add_wholes, join_compounds, telling_parts
from skill.language.hearing.words import Words, spelled, split

Wordings = tuple[tuple[str, Words], ...]


def hear_choice(text: str, choices: Mapping[str, Sequence[str]]) -> Heard[str]:
    """The key of the choice meant. `choices` gives the phrases for each key."""
    words = split(text)
    wordings, lexicon = _menu(tuple((key, tuple(ways)) for key, ways in choices.items()))
    exact = {key for key, wording in wordings if wording == words}
    if len(exact) == 1:
        return Sure(exact.pop())
    pieces = join_compounds(cut(words, lexicon), lexicon)
    sounds = ((key, sound, Prior.LABEL) for key, wording in wordings for sound in readings(wording))
    return understand(pieces, list(choices), lambda: by_sound(words, sounds))


def hear_place(text: str, choices: Sequence[str], by_number: bool = False) -> Sure[str] | None:
    """The choice meant by "the second one", or with `by_number` also by "two"."""
    padding = (Kind.FILLER, Kind.CARRIER, Kind.SMALL)
    words = split(text)
    telling = [w for piece in cut(words) if piece.kind not in padding for w in piece.words]
    places = {
        word: choice
        for listing, choice in zip(data("options")["places"], choices, strict=False)
        for word in expand(listing)
    }
    places |= dict.fromkeys(phrases("options", "last"), choices[-1]) if choices else {}
    if by_number:
        for place, choice in enumerate(choices, 1):
            places |= dict.fromkeys((str(place), spelled(str(place))), choice)
    said = " ".join(telling or words)  # "One" is padding, unless it stands alone.
    return Sure(places[said]) if said in places else None


@lru_cache(maxsize=32)
def _menu(choices: tuple[tuple[str, tuple[str, ...]], ...]) -> tuple[Wordings, Lexicon]:
    wordings = tuple((key, words) for key, ways in choices for way in ways if (words := split(way)))
    lexicon = Lexicon()
    add_wholes(lexicon, wordings)
    parts = [(key, part) for key, words in wordings for part in telling_parts(words)]
    # "Yes" or "what" alone does not choose Yes or No, or Who Said What.
    common = phrases("talk", "everyday")
    add_parts(lexicon, [(key, part) for key, part in parts if " ".join(part) not in common])
    return wordings, lexicon
