"""Answering a side question: a check, a confirmation, or what a command lacks."""

from skill.games.question import Form
from skill.party import answers, commands, naming, setup
from skill.party.commands.games import never_mind
from skill.party.exchange import Exchange
from skill.party.household import Aside
from skill.party.moves import Command, Value


def give(exchange: Exchange, aside: Aside, value: Value) -> Exchange:
    form, exchange = exchange.question.form, exchange.close_aside()
    if aside.names:
        return naming.settle(exchange, aside.names[bool(value)])
    if form is Form.YES_NO and not value:
        return _decline(exchange, aside)
    if aside.command and not aside.fills:
        return commands.run(exchange, aside.command)
    if aside.command:
        filled = (value,) if aside.fills == "names" else value
        return commands.run(exchange, aside.command.but(**{aside.fills: filled}))
    if aside.value is not None:
        return answers.give(exchange, aside.value)
    if aside.what == "rematch":
        return commands.run(exchange, Command(name="rematch"))
    return exchange.set_scene()


def _decline(exchange: Exchange, aside: Aside) -> Exchange:
    match aside.what:
        case "carry_on":
            return commands.run(exchange, Command(name="change_game", just_back=True))
        case "rematch":
            return setup.back_to_the_start(exchange).keep("change", what="new_game")
        case "check":
            return exchange.say("check_refused").but(missed=True)
    return never_mind(exchange, aside)
