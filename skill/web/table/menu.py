"""The commands that the table's page has buttons for. Their labels are the language's [menu]."""

from skill.party.moves import Command


def _plain(*names: str) -> dict[str, Command]:
    return {name: Command(name=name) for name in names}


# In the order that they stand under "More".
MORE = {
    **_plain("help", "rules", "repeat", "skip_card"),
    **_plain("add_player", "remove_player", "rename_player", "change_piece", "choose_pack"),
    **_plain("just_me", "invite_guest", "dismiss_guest", "teams", "no_teams", "little_ones"),
    "quick_game": Command(name="play", length="quick"),
    "normal_game": Command(name="play", length="normal"),
    "long_game": Command(name="play", length="long"),
    **_plain("less_chat", "more_chat", "slower", "faster"),
    **_plain("who_knows_best", "start_again", "change_game", "forget_person", "forget_us"),
}
# The rest have places of their own on the page.
MENU = {
    **MORE,
    **_plain("undo", "our_cards", "use_phones", "release_phone", "no_phones"),
    **_plain("admit_phone", "refuse_phone", "lock_room", "unlock_room"),
}
