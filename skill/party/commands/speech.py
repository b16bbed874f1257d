"""Alexa's manner: how fast she speaks, and how much. The household keeps both."""

from collections.abc import Callable
from functools import partial

from skill.party.exchange import Exchange
from skill.party.moves import Command

RATES = (70, 85, 100, 115, 130)  # Percent of her usual rate


def change_rate(step: int, exchange: Exchange, command: Command) -> Exchange:
    place = RATES.index(exchange.household.speech_rate) + step
    if not 0 <= place < len(RATES):
        return exchange.say("fastest" if step > 0 else "slowest")
    return exchange.keep_settings("rate", speech_rate=RATES[place]).say("rate_changed")


def less_chat(exchange: Exchange, command: Command) -> Exchange:
    return exchange.keep_settings(command.name, is_chatty=False).say("chat_off")


def more_chat(exchange: Exchange, command: Command) -> Exchange:
    return exchange.keep_settings(command.name, is_chatty=True).say("chat_on")


COMMANDS: dict[str, Callable[[Exchange, Command], Exchange]] = {
    "slower": partial(change_rate, -1),
    "faster": partial(change_rate, 1),
    "less_chat": less_chat,
    "more_chat": more_chat,
}
