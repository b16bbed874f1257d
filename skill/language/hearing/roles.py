"""Who is what, in so many words: "Ben is the youngest and Ana is the oldest"."""

from collections.abc import Sequence

from skill.language.hearing.language import data, expand
from skill.language.hearing.players import hear_player
from skill.language.hearing.result import Sure
from skill.language.hearing.words import normalise


def hear_roles(text: str, names: Sequence[str]) -> dict[str, str]:
    """Role to name, for each clause that clearly gives both."""
    roles = {word: role for role, said in data("names")["roles"].items() for word in expand(said)}
    found = {}
    for clause in normalise(text).split(" and "):
        claim = clause.partition(" than ")[0]
        said = {roles[word] for word in claim.split() if word in roles}
        if len(said) == 1 and isinstance(heard := hear_player(claim, names), Sure):
            found[said.pop()] = heard.value
    return found
