"""What importing a file would change. The preview and the import both go by this one plan."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..engine.errors import AcesUpError
from ..engine.moves import move_names
from .backup import Backup
from .fields import to_json
from .game import Game
from .open_games import OpenGames
from .packing import unpack
from .playthrough import Playthrough
from .practice import Practice, SeenDeal
from .results import RESUMED, SEEN, Result, merit
from .saves import History, practice_key, result_key, size_of
from .settings import Settings


class Merge(NamedTuple):
    results: list[Result]
    """To be stored: those of games that are new here, and those that say more than one that is."""
    new: int
    improved: int
    withdrawn: int
    """How many of them add a result that counts, replace one, and take one back."""
    opened: list[Playthrough]
    """Unfinished games that are not open here."""
    advanced: list[Playthrough]
    """Games that are open here, and went further in the file."""
    helped: list[Playthrough]
    """Games that are open here, with the help that they had elsewhere."""
    differs: bool
    """Whether an unfinished game in the file stays out, since it went another way here."""
    settings: Settings | None
    leaves_settings: bool
    """Whether the file has settings of its own that stay out."""
    practice: list[Practice]
    """Records of practice that are new here, or say more than those that are."""
    aside: dict[str, str]
    size: int
    """How many more characters it takes to store all this."""


def plan(
    settings: Settings,
    games: OpenGames,
    known: History,
    file: Backup,
    now: int,
    is_replayable: Callable[[Playthrough], bool],
) -> Merge:
    """Merge by identity. Both sides must bring only those of their games that count.

    To have seen its cards elsewhere is help in any game that is not replayable.
    """
    theirs = file.history
    merged = History(dict(known.results), dict(known.practice))
    for record in (*theirs.results.values(), *theirs.practice.values()):
        merged.add(record, now)
    _add_help(games, known.results, merged.results)
    _add_help(file.games, theirs.results, merged.results)
    players = _players(merged.results, games, file.games)

    def is_outdated(playthrough: Playthrough) -> bool:
        """Whether a game in the file is won, or has a result here that the file does not have."""
        result = merged.results.get(playthrough.id)
        return bool(result and (result.won or _is_news(result, theirs.results)))

    def with_help(playthrough: Playthrough) -> Playthrough:
        """The game with the help that either side knows of, unless it is won."""
        deal, result = playthrough.game.deal, merged.results.get(playthrough.id)
        if result and result.won:
            return playthrough
        helped = replace(playthrough, aids=playthrough.aids.union(result.aids if result else ()))
        has_other_games = players.get(str(deal), set()) - {playthrough.id}
        is_seen = has_other_games or SeenDeal.of(deal).id in merged.practice
        if is_seen and not is_replayable(playthrough):
            helped.aids.add(SEEN)
        for copy in filter(None, (games.find(playthrough.id), file.games.find(playthrough.id))):
            helped.take_help_of(copy)
        return helped

    opened, advanced, helped, differs = [], [], [], False
    for here in games:
        there, result = file.games.find(here.id), merged.results.get(here.id)
        further = _ending(here, result) if result and _is_news(result, known.results) else None
        if there and not further and _goes_further(there, here, is_outdated(there)):
            further = there.copy()
        further = further or _on_other_cards(here, there, result)
        if further:
            further.clock(here.elapsed)
            advanced.append(with_help(further))
            continue
        differs |= bool(there and there.in_progress and not _passes_through(here, there))
        if (told := with_help(here)).aids != here.aids:
            helped.append(told)
    for there in file.games:
        if games.find(there.id) or not there.is_worth_keeping:
            continue
        if not is_outdated(there):
            opened.append(with_help(there))
            continue
        differs |= not f"{unpack(merged.results[there.id].moves)},".startswith(_notation(there))

    results = [r for r in merged.results.values() if r != known.results.get(r.id)]
    practice = [r for r in merged.practice.values() if r != known.practice.get(r.id)]
    aside = {key: text for key, text in theirs.aside.items() if key not in known.aside}
    counting = list(filter(_counts, results))
    new = sum(not _counts(known.results.get(result.id)) for result in counting)
    taken, leaves_settings = _settings(settings, file.settings)
    size = sum(size_of(*entry) for entry in aside.items())
    size += sum(len(to_json(playthrough.fields())) for playthrough in opened + advanced)
    size += sum(_growth(result_key(r.id), r, known.results.get(r.id)) for r in results)
    size += sum(_growth(practice_key(r.id), r, known.practice.get(r.id)) for r in practice)
    return Merge(
        results,
        new,
        len(counting) - new,
        sum(_counts(known.results.get(result.id)) for result in results if not _counts(result)),
        opened,
        advanced,
        helped,
        differs,
        taken,
        leaves_settings,
        practice,
        aside,
        size,
    )


def _counts(result: Result | None) -> bool:
    return result is not None and result.outcome != RESUMED


def _is_news(result: Result, known: Mapping[str, Result]) -> bool:
    return result.id not in known or merit(result) != merit(known[result.id])


def _add_help(games: OpenGames, known: Mapping[str, Result], merged: dict[str, Result]) -> None:
    """Give results the help of one side's open games, unless a win came before it."""
    for game in games:
        if not (result := merged.get(game.id)):
            continue
        if result.won and _is_news(result, known) and 0 < game.helped_at < result.ended:
            result = result._replace(aids=result.aids | game.aids)
        merged[game.id] = game.with_help(result)


def _players(results: Mapping[str, Result], *sides: OpenGames) -> dict[str, set[str]]:
    """For each deal, the identities of the games that have been played on it."""
    begun = [(str(s.game.deal), s.id) for games in sides for s in games if s.is_worth_keeping]
    players: dict[str, set[str]] = {}
    for deal, identity in (*begun, *((result.deal, result.id) for result in results.values())):
        players.setdefault(deal, set()).add(identity)
    return players


def _ending(here: Playthrough, result: Result) -> Playthrough | None:
    """How an unfinished game ended elsewhere: in a win, or in a loss along the same moves."""
    if not (result.final and result.moves) or here.game.status != "playing":
        return None
    try:
        ended = Playthrough.from_result(result, result.game())
    except AcesUpError:  # Its moves are illegal.
        return None
    follows = ended.attempts >= here.attempts and _passes_through(ended, here)
    return ended if ended.mode == here.mode and (result.won or follows) else None


def _on_other_cards(
    here: Playthrough, there: Playthrough | None, result: Result | None
) -> Playthrough | None:
    """What takes the place of an untouched daily that an older release began on other cards."""
    if there and there.is_worth_keeping:
        other = there.copy()
    elif result:
        try:
            other = Playthrough.from_result(result, Game(here.game.rules, result.cards()))
        except AcesUpError:  # Its deck is not one.
            return None
        other.restart()
    else:
        return None
    is_untouched = not (here.game.moves or here.aids)
    differs = other.mode == here.mode and other.game.deal.deck != here.game.deal.deck
    return other if is_untouched and differs else None


def _notation(playthrough: Playthrough) -> str:
    return "".join(f"{name}," for name in move_names(playthrough.game.played))


def _passes_through(playthrough: Playthrough, other: Playthrough) -> bool:
    """Whether the game's line, undone moves included, passes through the other's position."""
    game, played = playthrough.game, other.game.played
    same_cards = (game.rules, game.deal) == (other.game.rules, other.game.deal)
    return not played or (same_cards and game.moves[: len(played)] == played)


def _goes_further(there: Playthrough, here: Playthrough, outdated: bool) -> bool:
    if there.mode != here.mode or _passes_through(here, there):
        return False
    if here.game.status == "lost":
        return there.attempts > here.attempts and not (outdated and there.in_progress)
    # A new attempt here is not behind an earlier one, though it may begin alike.
    return there.attempts >= here.attempts and _passes_through(there, here)


def _growth(key: str, record: Result | Practice, old: Result | Practice | None) -> int:
    return len(record.line()) - len(old.line()) if old else size_of(key, record.line())


def _settings(here: Settings, there: Settings) -> tuple[Settings | None, bool]:
    """The settings to take, if any, and whether the file has choices that stay out.

    A player who has chosen nothing, or only which puzzles to play, takes the file's other choices.
    """
    ours, theirs = here.choices(), there.choices()
    # The solver's answers make a win assisted, so only the player switches them on.
    theirs.pop("outlook", None)
    is_untouched = ours.keys() <= {"outlook", "puzzle_theme", "puzzle_difficulty"}
    wanted = here._replace(**theirs | ours) if is_untouched else here
    return (None if wanted == here else wanted), not theirs.items() <= wanted.choices().items()
