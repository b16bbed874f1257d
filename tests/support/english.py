from skill.cards.shelf import shelf_of
from skill.language.catalogue import language_for

ENGLISH = language_for("en-US")
SHELF = shelf_of(ENGLISH)
