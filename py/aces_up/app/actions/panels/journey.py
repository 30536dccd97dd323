"""The journey's map: the chapters, the stars, and where the player is."""

from ....language import tr, trn
from ....player.journey import MOST_STARS, STAGE, Progress, Stage, chapters, stage_of, stages
from ...modes.stage import play_stage, progress_of
from ...protocol.journey import MapChapter, MapStage
from ...protocol.messages import Plain
from ...state.session import Session
from ...wording import board
from ...wording import journey as words


def show(session: Session, _: Plain) -> None:
    progress = progress_of(session)
    current = _current(session, progress)
    onward = current and play_stage(tr("Play stage {number}", number=str(current.number)), current)
    is_done = progress.has_won(stages())
    session.out.panel = {
        "name": "journey",
        "summary": words.completed("journey", "")[0] if is_done else _tally(progress, [*stages()]),
        "stars": sum(progress.stars.values()),
        "mostStars": MOST_STARS * len(stages()),
        "chapters": [_chapter(name, progress, current) for name in chapters()],
        "onward": onward,
    }


def _current(session: Session, progress: Progress) -> Stage | None:
    """The stage of the latest attempt, or if that is won, the next stage that is not."""
    open_attempts = session.games.of_mode(STAGE)
    if open_attempts and open_attempts[-1].game.status != "won":
        return stage_of(open_attempts[-1].id)
    results = [r for r in session.records.history.results.values() if r.level == STAGE]
    latest = max(results, key=lambda result: result.ended, default=None)
    return progress.next_after(stage_of(latest.id).number - 1 if latest else 0)


def _chapter(name: str, progress: Progress, current: Stage | None) -> MapChapter:
    own = chapters()[name]
    return {
        "name": name,
        "card": words.lesson(name),
        "complete": progress.has_won(own),
        "tally": _tally(progress, own),
        "stages": [_stage(stage, progress.stars[stage], stage == current) for stage in own],
    }


def _stage(stage: Stage, stars: int, current: bool) -> MapStage:
    label = board.beside(words.stage_title(stage), words.stars(stars) if stars else "")
    return {"number": stage.number, "stars": stars, "current": current, "label": label}


def _tally(progress: Progress, some: list[Stage]) -> str:
    won = sum(bool(progress.stars[stage]) for stage in some)
    return trn("{won} of {count} stage won", "{won} of {count} stages won", len(some), won=won)
