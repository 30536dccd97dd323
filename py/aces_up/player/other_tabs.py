"""Takes in games from a tab that does not share this release's saves, and loses no line of play."""

from collections.abc import Container, Hashable
from dataclasses import replace

from .journey import STAGE
from .open_games import OpenGames
from .playthrough import OWN, Playthrough


def state_of(playthrough: Playthrough) -> Hashable:
    game = playthrough.game
    return game.rules, game.deal, tuple(game.moves), game.cursor


def take_in(games: OpenGames, theirs: Playthrough, earlier: Container[Hashable]) -> Playthrough:
    """Hold the other tab's game, and give the one that stands for it here.

    `earlier` has the states that it is known to have come through. If it was played in two
    different ways, both are kept where the mode allows: the other tab's becomes a game of its own.
    """
    ours = games.find(theirs.id)
    if ours:
        ours.take_help_of(theirs)
        theirs.take_help_of(ours)
        ours.clock(theirs.elapsed)
        if state_of(ours) not in earlier:
            if theirs.is_part_of(ours.game.moves):
                return ours
            if theirs.mode in (OWN, STAGE) and not ours.is_part_of(theirs.game.moves):
                return take_in(games, replace(theirs, id=_second_identity(theirs.id)), earlier)
    games.put(theirs)
    return theirs


def _second_identity(identity: str) -> str:
    first, _, count = identity.rpartition("-")
    return f"{first}-{int(count) + 1}" if count.isdecimal() else f"{identity[:26]}-2"


def follow(games: OpenGames, before: OpenGames, after: OpenGames) -> list[Playthrough]:
    """Do here what the other tab did between two of its saves, and give the games that changed."""
    changed = []
    for theirs in after:
        old = before.find(theirs.id)
        if not (old and (state_of(old), old.aids) == (state_of(theirs), theirs.aids)):
            changed.append(take_in(games, theirs, [state_of(old)] if old else []))
    for old in before:
        ours = games.find(old.id)
        if ours and not after.find(old.id) and state_of(ours) == state_of(old):
            games.close(ours)
    return changed
