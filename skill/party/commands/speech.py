"""How fast Alexa speaks. The household keeps it, and undo leaves it alone."""

from functools import partial

from skill.party.exchange import Exchange
from skill.party.moves import Command

RATES = (70, 85, 100, 115, 130)  # Percent of her usual rate


def change_rate(step: int, exchange: Exchange, command: Command) -> Exchange:
    place = RATES.index(exchange.household.speech_rate) + step
    if not 0 <= place < len(RATES):
        return exchange.say("fastest" if step > 0 else "slowest")
    return exchange.update(speech_rate=RATES[place]).say("rate_changed")


COMMANDS = {"slower": partial(change_rate, -1), "faster": partial(change_rate, 1)}
