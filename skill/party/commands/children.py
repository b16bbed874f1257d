"""Making the game easier, for small children or for anyone who asks. No age is ever stored."""

from skill.games.actions import Skip
from skill.party import answers, playing, roster, setup
from skill.party.commands.asking import live_game
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.remarks import Spelled, SpelledHint


def little_ones(exchange: Exchange, command: Command) -> Exchange:
    easy = _with_easy_cards(exchange)
    is_news = easy.party.dealer != exchange.party.dealer
    exchange = easy.say("little_ones" if is_news else "more_little_ones")
    newcomers = [name for name in command.names if not roster.name_like(exchange, name)]
    if newcomers and exchange.party.stage in ("players", "everyone"):
        return setup.roster_changed(roster.seat_all(exchange, newcomers))
    return exchange.say("from_the_next_card") if is_news and exchange.party.live else exchange


def hint(exchange: Exchange, command: Command) -> Exchange:
    party = exchange.party
    card = party.rules.view(party.live, None).to_guess if party.live else None
    if card is None:
        return answers.give_help(exchange)
    if card.hint:
        return exchange.say("hint", text=card.hint)
    return exchange.tell(SpelledHint(Spelled(card.question[0].upper())))


def easier_card(exchange: Exchange, command: Command) -> Exchange:
    """This card alone is replaced from the easy pack."""
    live_game(exchange)
    usual = exchange.party.dealer
    exchange = playing.apply(_with_easy_cards(exchange), Skip())
    return exchange.change(
        dealer=exchange.party.dealer.but(pack=usual.pack, mixing_own=usual.mixing_own)
    )


def cannot_write(exchange: Exchange, command: Command) -> Exchange:
    return exchange.say("cannot_write")


def _with_easy_cards(exchange: Exchange) -> Exchange:
    return exchange.change(dealer=exchange.party.dealer.but(pack="kids", mixing_own=False))


COMMANDS = {
    "little_ones": little_ones,
    "hint": hint,
    "easier_card": easier_card,
    "cannot_write": cannot_write,
}
