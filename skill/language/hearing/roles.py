"""Who is what, in so many words: "Ben is the youngest and Ana is the oldest"."""

import re
from collections.abc import Sequence

from skill.language.hearing.players import hear_player
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import expand


def hear_roles(said: Utterance, names: Sequence[str]) -> dict[str, str]:
    """Role to name, for each clause that clearly gives both."""
    roles = {
        word: role for role, ways in said.vocab.data("names.roles").items() for word in expand(ways)
    }
    found = {}
    then, than = ("|".join(said.vocab[name]) for name in ("talk.and", "names.than"))
    for clause in re.split(f" (?:{then}) ", said.plain):
        claim = Utterance(re.split(f" (?:{than}) ", clause)[0], said.language)
        named = {roles[word] for word in claim.words if word in roles}
        if len(named) == 1 and isinstance(heard := hear_player(claim, names), Sure):
            found[named.pop()] = heard.value
    return found
