"""How long games last, and how fair they are, by seeded simulation: `make boards`.

The odds below are assumptions about a family that knows itself fairly well, not measurements.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median, quantiles
from typing import Any, get_args

from skill.games.actions import Action, Answer, Choose, Shortcut
from skill.games.cheese_touch import GAME as CHEESE
from skill.games.cheese_touch.events import Challenged
from skill.games.cheese_touch.turns import CHALLENGES
from skill.games.dealer import Dealer
from skill.games.events import Event
from skill.games.funny_you_should_ask import GAME as FUNNY
from skill.games.funny_you_should_ask.events import SubjectAnswered
from skill.games.game import Game
from skill.games.play import Company
from skill.games.question import Question, SeatId
from skill.games.race import Length
from tests.support.english import SHELF

GAMES_PLAYED = 2000
PREDICTS_RIGHT = 0.5
LAUGHS = 0.5
GUESSES_A_PERSON = 0.65
# Who Said What?: the authors who are not recognised are matched at random.
RECOGNISES_AN_AUTHOR = 0.4
GUESSES_THE_ADVERB = 0.6
MINDS_MATCH = 0.4
SECONDS_A_TURN = 75


@dataclass
class Played:
    cards: int = 0
    turns: int = 0
    winners: tuple[int, ...] = ()
    # For each stay on one space, the turns that it lasted.
    stays: list[int] = field(default_factory=list)
    challenges: list[str] = field(default_factory=list)


def play(game: Game[Any], length: Length, players: int, seed: int) -> Played:
    chance = random.Random(f"{game.key} {length} {players} {seed}")
    seats = tuple(SeatId(str(seat)) for seat in range(players))
    # Seat 0 is the youngest, and goes first. The oldest may sit anywhere else.
    roles = {"shortest": seats[0], "youngest": seats[0], "oldest": chance.choice(seats[1:])}
    people = {seat: [seat] for seat in seats}
    outcome = game.start(
        seats, roles, length, Company(Dealer(seed=str(chance.random())), SHELF, people=people)
    )
    played, staying = Played(), dict[SeatId, tuple[int, int]]()
    while True:
        for event in outcome.events:
            _count(event, outcome.state.spaces, played, staying)
        if outcome.state.over:
            played.winners = tuple(map(int, outcome.state.winners))
            played.stays += [turns for _, turns in staying.values()]
            return played
        action = _answer(game.question(outcome.state), outcome.state, chance)
        outcome = game.apply(outcome.state, action, Company(outcome.dealer, SHELF, people=people))


def _count(
    event: Event,
    spaces: dict[SeatId, int],
    played: Played,
    staying: dict[SeatId, tuple[int, int]],
) -> None:
    played.cards += isinstance(event, SubjectAnswered)
    if isinstance(event, Challenged):
        played.turns += 1
        played.challenges.append(event.challenge)
        space, turns = staying.get(event.player, (spaces[event.player], 0))
        if space != spaces[event.player]:
            played.stays.append(turns)
            turns = 0
        staying[event.player] = spaces[event.player], turns + 1


def _answer(question: Question, state: Any, chance: random.Random) -> Action:
    others = len(state.seats) - 1
    match question.what:
        case "prediction":
            # The subject always picks A, so A is right and B is wrong.
            return Choose({p: int(chance.random() >= PREDICTS_RIGHT) for p in question.players})
        case "answer":
            return Choose({state.subject: 0})
        case "laughed":
            return Answer(chance.random() < LAUGHS)
        case "matches":
            return Answer(_matches(others, chance))
        case "word":
            guessed = chance.random() < GUESSES_THE_ADVERB
            return Answer(state.round.question) if guessed else Shortcut("give_up")
        case "guess":
            all_right = chance.random() < GUESSES_A_PERSON**others
            return Shortcut("all_right" if all_right else "missed_one")
        case "thought":
            return Shortcut("we_matched" if chance.random() < MINDS_MATCH else "no_match")
    return Answer(chance.choice(question.choices) if question.choices else True)


def _matches(authors: int, chance: random.Random) -> int:
    unknown = [author for author in range(authors) if chance.random() >= RECOGNISES_AN_AUTHOR]
    guesses = chance.sample(unknown, len(unknown))
    return authors - sum(guess != author for guess, author in zip(guesses, unknown, strict=True))


def simulate(game: Game[Any], length: Length, players: int, games: int) -> list[Played]:
    return [play(game, length, players, seed) for seed in range(games)]


def minutes(played: list[Played]) -> float:
    return median(each.turns for each in played) * SECONDS_A_TURN / 60


def best_seat(played: list[Played], players: int) -> float:
    """The luckiest seat's wins, as a multiple of its fair share. A shared win is split."""
    wins = (sum(1 / len(p.winners) for p in played if seat in p.winners) for seat in range(players))
    return max(wins) * players / len(played)


def shares(played: list[Played]) -> list[float]:
    """For each challenge, the share of games in which it comes up."""
    return [sum(kind in each.challenges for each in played) / len(played) for kind in CHALLENGES]


def report(games: int) -> Iterator[str]:
    lengths: tuple[Length, ...] = get_args(Length)
    yield "Funny You Should Ask: median cards\n"
    yield "| Seats | Quick | Normal | Long |\n|---|---|---|---|"
    for players in (2, 4, 8):
        medians = (median(p.cards for p in simulate(FUNNY, n, players, games)) for n in lengths)
        yield f"| {players} | {' | '.join(f'{cards:g}' for cards in medians)} |"
    yield "\nCheese Touch: median minutes, then the default board's fairness and stays\n"
    yield "| Seats | Quick | Normal | Long | Best seat | Turns on one space: 95% / longest |"
    yield "|---|---|---|---|---|---|"
    coming_up = []
    for players in range(CHEESE.fewest, CHEESE.most + 1):
        played = {length: simulate(CHEESE, length, players, games) for length in lengths}
        times = " | ".join(f"{minutes(played[length]):.0f}" for length in lengths)
        stays = [stay for each in played["normal"] for stay in each.stays]
        stuck = f"{quantiles(stays, n=20)[-1]:.0f} / {max(stays)}"
        yield f"| {players} | {times} | {best_seat(played['normal'], players):.2f} | {stuck} |"
        for length in lengths:
            percentages = " | ".join(f"{share:.0%}" for share in shares(played[length]))
            coming_up.append(f"| {players} | {length} | {percentages} |")
    yield "\nCheese Touch: the share of games in which each challenge comes up\n"
    yield f"| Seats | Board | {' | '.join(CHALLENGES)} |\n|---|---|---|---|---|---|"
    yield from coming_up


if __name__ == "__main__":
    for line in report(GAMES_PLAYED):
        print(line, flush=True)
