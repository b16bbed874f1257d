"""The skill's page in the store, worded by a language's store/listing.toml."""

from dataclasses import dataclass
from typing import Any

from skill.games.game import Game
from skill.games.registry import GAMES
from skill.language.language import Language


@dataclass(frozen=True)
class Listing:
    name: str
    summary: str
    description: str
    keywords: list[str]
    # The first opens the skill.
    example_phrases: list[str]
    testing_instructions: str


def listing_in(language: Language) -> Listing:
    words = language.data("store/listing")
    invocation = language.shared["invocation"]["name"]
    names = [language.names[key] for key in GAMES]
    examples = words["examples"]
    requests = [examples["request"].format(game=name) for name in names[:2]]
    paragraphs = "\n\n".join(_paragraph(game, language) for game in GAMES.values())
    return Listing(
        name=words["name"],
        summary=words["summary"],
        description=words["description"].format(invocation=invocation, games=paragraphs),
        keywords=words["keywords"],
        example_phrases=[
            examples["open"].format(invocation=invocation),
            *(examples["ask"].format(invocation=invocation, request=each) for each in requests),
        ],
        testing_instructions=words["testing_instructions"].format(
            invocation=invocation, game=names[0]
        ),
    )


def _paragraph(game: Game[Any], language: Language) -> str:
    paragraphs: dict[str, str] = language.data("store/listing")["games"]
    paragraph = paragraphs.get(game.key, paragraphs["any"])
    return paragraph.format(game=language.names[game.key], fewest=game.fewest, most=game.most)
