"""Taking a list of names with care: a head count to check it by, and names that are in doubt."""

from skill.party import commands, setup
from skill.party.exchange import Exchange
from skill.party.moves import Command, Names, NamesInDoubt


def take(exchange: Exchange, move: Names) -> Exchange:
    """A head count is kept until the names reach it."""
    expected = move.head_count or exchange.party.head_count
    exchange = exchange.close_aside()
    if move.names or move.instead_of:
        exchange = setup.take_names(exchange, move)
    count = len(exchange.party.people) + len(exchange.party.clashes)
    if not count:
        exchange = exchange.say("head_count", number=expected)
    elif expected and count != expected:
        exchange = exchange.say("head_count_differs", number=expected, other_number=count)
    if count < expected and exchange.party.stage == "everyone":
        exchange = exchange.change(stage="players")
    exchange = exchange.change(head_count=expected if count < expected else 0)
    return exchange.keep(
        "answer", what="players" if move.names or move.instead_of else "head_count"
    )


def ask(exchange: Exchange, move: NamesInDoubt) -> Exchange:
    return exchange.ask(move.what, text=move.name, names=(move.if_no, move.if_yes))


def settle(exchange: Exchange, names: tuple[str, ...]) -> Exchange:
    """The table has said which names it meant."""
    if not names:
        return exchange.say("never_mind")
    if exchange.party.stage in ("players", "everyone", "same_players"):
        return take(exchange, Names(names))
    return commands.run(exchange, Command(name="add_player", names=names))
