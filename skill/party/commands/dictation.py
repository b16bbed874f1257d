"""Adding a card by voice: the question, each option, and a reading back.

The card so far travels in the command that its side question holds, so a miss loses nothing.
"""

from skill.cards.card import LETTERS, MAX_OPTION, MAX_QUESTION, YES_NO, Card
from skill.games.events import Refused
from skill.games.question import Option
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.remarks import Misheard, OptionsListed, Remark


def add_card(exchange: Exchange, command: Command) -> Exchange:
    """`draft` is the question and then the options. `dictated` is more, or True for no more."""
    draft, more = command.draft, command.dictated
    if command.confirmed:
        return _keep(exchange, draft)
    if not (draft or more):
        exchange = exchange.say("card_begun")
    if isinstance(more, str) and more:
        draft = (*draft, " ".join(more.split()))
    _check(draft)
    if more is True and len(draft) == 2:
        raise Refused(Remark("card_needs_two"))
    if draft and (more is True or len(draft) > len(LETTERS)):
        return _ask(_read_back(exchange, draft), "card_confirm", draft, "confirmed")
    if len(draft) > max(len(command.draft), 1):
        exchange = exchange.say("card_option_taken", text=draft[-1])
    return _ask_for_more(exchange, draft)


def take_back(exchange: Exchange, command: Command) -> Exchange:
    return _ask_for_more(exchange.say("undone"), command.draft[:-1])


def read_draft(exchange: Exchange, command: Command) -> Exchange:
    return _read_back(exchange, command.draft, is_whole=False) if command.draft else exchange


def _ask_for_more(exchange: Exchange, draft: tuple[str, ...]) -> Exchange:
    steps = ("card_question", "card_first_option", "card_second_option", "card_next_option")
    return _ask(exchange, steps[min(len(draft), len(steps) - 1)], draft, "dictated")


def _ask(exchange: Exchange, what: str, draft: tuple[str, ...], fills: str) -> Exchange:
    # By the time that this is over, nobody will remember the card in play.
    command = Command(name="add_card", draft=draft, just_back=True)
    return exchange.ask(what, command=command, fills=fills, text=draft[-1] if draft else "")


def _check(draft: tuple[str, ...]) -> None:
    for place, text in enumerate(draft):
        longest = MAX_OPTION if place else MAX_QUESTION
        if len(text) > longest:
            raise Refused(Remark("card_too_long", number=longest))
        if not (text.isprintable() and any(map(str.isalnum, text))):
            raise Misheard(Remark("missed"))
    options = [option.casefold() for option in draft[1:]]
    if len(set(options)) < len(options):
        raise Refused(Remark("card_same_option"))


def _read_back(exchange: Exchange, draft: tuple[str, ...], is_whole: bool = True) -> Exchange:
    question, options = draft[0], draft[1:]
    key = "card_read_back_yes_no" if is_whole and not options else "card_read_back"
    exchange = exchange.say(key, text=question)
    if len(options) < 2:
        return exchange.say("card_option_taken", text=options[0]) if options else exchange
    return exchange.tell(OptionsListed(tuple(Option(options, at) for at in range(len(options)))))


def _keep(exchange: Exchange, draft: tuple[str, ...]) -> Exchange:
    card = Card(deck="questions", question=draft[0], options=draft[1:] or YES_NO)
    exchange = exchange.but(household=exchange.world.keep_card(exchange.household, card))
    exchange = exchange.keep_beyond_the_party("add_card", dictated=card.question)
    is_in_play = exchange.party.dealer.mixing_own
    return exchange.say("card_kept_in_play" if is_in_play else "card_kept").set_scene()


COMMANDS = {"add_card": add_card, "take_back_dictated": take_back, "read_draft": read_draft}
