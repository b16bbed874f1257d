"""A command in any ordinary wording: "Sam's gone to bed, so take him out"."""

from skill.games.actions import Shortcut
from skill.language.hearing.loose.features import OPTION, PLAYER, SUBJECT
from skill.language.hearing.loose.gist import Gist
from skill.language.hearing.loose.names import names_among
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.answers import any_will_do
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import SLOT, Intent, in_a_sample
from skill.party.commands import COMMANDS
from skill.party.moves import Command, Move, Unsure

# How likely the model must find a request for it to be checked, or obeyed.
_TO_ASK = 0.5
_TO_OBEY = 0.65
_TO_OBEY_WARILY = 0.9
_LONG = 10  # words
# These weigh as much as a change of players.
_ENDING = ("stop", "skip_card")
# These only make Alexa speak, so a wrong guess costs little.
_HARMLESS = ("repeat", "scores", "rules", "help")


def request_in(gist: Gist, at: Situation) -> Move | None:
    """Whatever the command needs and the sentence leaves unclear is asked for afterwards."""
    name = gist.kind
    if gist.chance(name) >= _TO_OBEY and name in at.beneath.question.shortcuts:
        return Shortcut(name)
    if gist.chance(name) >= _TO_OBEY and name == "surprise_me":
        return any_will_do(at)
    if name not in COMMANDS or gist.chance(name) < _TO_ASK:
        return None
    slots = SLOT.findall(" ".join(at.language.commands[name]["samples"]))
    named = {who for t in gist.tokens if t.text in (PLAYER, SUBJECT) for who in t.values}
    who = str(*named) if "player" in slots and len(named) == 1 else ""
    new = names_among(_without_players(gist) if who else gist.said) if "new_name" in slots else []
    names = tuple(each for each in new if each not in at.everyone)
    if "player" in slots and not named and (names or names_among(gist.said)):
        return None  # It was about someone who is not playing.
    # A second strange word, with no "and" in the sentence, is seldom a second newcomer.
    is_plain = len(names) < 2 or gist.holds("talk.and")
    names = names if is_plain else names[:1]
    person = who if who in at.party.people else ""
    command = Command(name=name, seat=at.everyone.get(who), person=person, names=names)
    is_weighty = who or names or name in _ENDING
    if name in _HARMLESS or (is_plain and gist.chance(name) >= _enough(gist, bool(is_weighty))):
        return command
    said = {"player": who, "new_name": " ".join(names)}
    return Unsure(
        command, in_a_sample(Intent(name, {s: said[s] for s in said if said[s]}), at.language)
    )


def _enough(gist: Gist, is_weighty: bool) -> float:
    """A long sentence, or one that names an option, may look like a request by accident."""
    may_answer = any(token.text == OPTION and token.strength for token in gist.tokens)
    return _TO_OBEY_WARILY if is_weighty or may_answer or len(gist.tokens) >= _LONG else _TO_OBEY


def _without_players(gist: Gist) -> Utterance:
    """Or "call Priya Didi" would hold the one name Priya Didi."""
    named = {word for t in gist.tokens if t.text in (PLAYER, SUBJECT) for word in t.words}
    words = [w for w in gist.said.text.split() if gist.said.vocab.plain(w) not in named]
    return Utterance(" ".join(words), gist.said.language)
