"""A command in any ordinary wording: "Sam's gone to bed, so take him out"."""

from skill.language.hearing.loose.features import PLAYER, SUBJECT
from skill.language.hearing.loose.gist import Gist
from skill.language.hearing.loose.names import names_among
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import SLOT
from skill.party.commands import COMMANDS
from skill.party.moves import Command

_TO_OBEY = 0.7
# These only make Alexa speak, so a wrong guess costs little.
_HARMLESS = ("repeat", "scores", "rules", "help")
_TO_TELL = 0.5


def request_in(gist: Gist, at: Situation) -> Command | None:
    """Whatever the command needs and the sentence leaves unclear is asked for afterwards."""
    name = gist.kind
    if name not in COMMANDS or gist.chance(name) < (_TO_TELL if name in _HARMLESS else _TO_OBEY):
        return None
    slots = SLOT.findall(" ".join(at.language.commands[name]["samples"]))
    named = {who for t in gist.tokens if t.text in (PLAYER, SUBJECT) for who in t.values}
    who = str(*named) if "player" in slots and len(named) == 1 else ""
    new = names_among(gist.said) if "new_name" in slots else []
    names = tuple(each for each in new if each not in at.everyone)
    if "player" in slots and not named and (names or names_among(gist.said)):
        return None  # It was about someone who is not playing.
    person = who if who in at.party.people else ""
    return Command(name=name, seat=at.everyone.get(who), person=person, names=names)
