"""What each chapter promises of its stages, beyond their level."""

from aces_up.analysis.course import OPEN_CHAPTERS, habits_outgrown, habits_taught
from aces_up.analysis.finale import Finale
from aces_up.analysis.habits import CERTAIN_SHARE, HABITS, Habit, preferred_moves, share_won
from aces_up.analysis.players import autoplay
from aces_up.analysis.proof import Prover, prover_for
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.levels import FINALE, HARD
from aces_up.engine.play import advance, opening, replay
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC

MOSTLY_LOST = CERTAIN_SHARE // 3
"""The most that a player wins of a stage without a habit that it needs."""
DEEP_TURNS = 3


def keeps_promise(chapter: str, deck: bytes) -> bool:
    if chapter in OPEN_CHAPTERS:
        return _kind_of_finale(deck) == chapter
    if chapter == "together":
        needed = sum(_needs(deck, HABITS, habit) for habit in HABITS[1:])
        return needed >= 2 and _traps(deck) >= 2
    taught = habits_taught(chapter)
    return (
        (not habits_outgrown(chapter) or _needs(deck, taught, taught[-1]))
        and finish(share_won(opening(CLASSIC, deck), deck, taught)) == CERTAIN_SHARE
        and _is_faultless(deck, taught)
    )


def lines_of(deck: bytes, known: tuple[Habit, ...]) -> list[Position]:
    """Every position that these habits reach, along any tie."""
    found = [opening(CLASSIC, deck)]
    for position in found:
        onward = (advance(position, m, deck) for m in finish(preferred_moves(position, known)))
        found += [each for each in onward if each not in found]
    return found


def _finales_of(deck: bytes) -> list[Position]:
    """The positions in which sound play can see the stock turn face up."""
    positions = finish(prover_for(CLASSIC, deck, HARD).sound_positions(opening(CLASSIC, deck)))
    return [position for position in positions if position.stock_size == FINALE]


def _needs(deck: bytes, known: tuple[Habit, ...], habit: Habit) -> bool:
    others = [other for other in known if other != habit]
    return finish(share_won(opening(CLASSIC, deck), deck, others)) <= MOSTLY_LOST


def _traps(deck: bytes) -> int:
    """At how many turns of the habits' game taking the most discards can be a fault."""
    prover, moves = Prover(deck), finish(autoplay(CLASSIC, deck, "habits")).moves
    return len(
        {
            position.stock_size
            for position in replay(CLASSIC, deck, moves)
            if not _is_sound(prover, position, HABITS[:1])
        }
    )


def _is_sound(prover: Prover, position: Position, known: tuple[Habit, ...]) -> bool:
    return set(finish(preferred_moves(position, known))) <= set(
        finish(prover.allowed_moves(position))
    )


def _is_faultless(deck: bytes, known: tuple[Habit, ...]) -> bool:
    """Whether these habits alone earn all three stars."""
    prover = Prover(deck)
    return all(_is_sound(prover, position, known) for position in lines_of(deck, known))


def _kind_of_finale(deck: bytes) -> str | None:
    """The open chapter that every finale of the deal belongs in, if they agree."""
    stock, kinds = deck[-FINALE:], set()
    finale = Finale(stock)
    for position in _finales_of(deck):
        if (finish(finale.critical_turns(position)) or 0) >= DEEP_TURNS:
            kinds.add("deep")
        else:
            kinds.add("open" if finish(solve(position, stock, shifts=False)).winnable else "shift")
    return kinds.pop() if len(kinds) == 1 else None
