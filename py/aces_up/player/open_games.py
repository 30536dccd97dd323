"""Every game that a player has open, in any tab."""

from collections.abc import Callable, Iterable, Iterator

from ..engine.errors import AcesUpError
from .fields import Fields, Json, Unreadable, not_valid
from .playthrough import OWN, Playthrough


class OpenGames:
    """The games by identity, with the one that was shown last at the end."""

    def __init__(self, games: Iterable[Playthrough] = ()) -> None:
        self._games = {playthrough.id: playthrough for playthrough in games}
        self.shelved: Playthrough | None = None
        """The game as it was before New game or Restart, until the next move."""
        self.shown_id = ""
        self.home_id = ""
        """The game to go back to from one that does not count."""

    def __iter__(self) -> Iterator[Playthrough]:
        return iter(list(self._games.values()))

    def find(self, identity: str) -> Playthrough | None:
        return self._games.get(identity)

    def of_mode(self, mode: str) -> list[Playthrough]:
        return [playthrough for playthrough in self._games.values() if playthrough.mode == mode]

    @property
    def own(self) -> Playthrough:
        """The game that New game replaces. Others of its mode came from elsewhere, and wait."""
        shown = self.find(self.shown_id)
        return shown if shown and shown.mode == OWN else self.of_mode(OWN)[-1]

    @property
    def shown(self) -> Playthrough:
        return self.find(self.shown_id) or self.own

    @property
    def home(self) -> Playthrough:
        return self.find(self.home_id) or self.own

    def put(self, playthrough: Playthrough) -> None:
        """Hold a game in place of its earlier copy, or else behind all others."""
        if playthrough.id not in self._games:
            self._games = {playthrough.id: playthrough} | self._games
        self._games[playthrough.id] = playthrough

    def replace(self, old: Playthrough, new: Playthrough) -> None:
        """Close one game, and hold the other ahead of all others."""
        self.close(old)
        self.close(new)
        self._games[new.id] = new

    def show(self, playthrough: Playthrough) -> None:
        self.replace(playthrough, playthrough)
        self.shown_id = playthrough.id

    def close(self, playthrough: Playthrough) -> None:
        self._games.pop(playthrough.id, None)

    def can_take_back(self) -> bool:
        """Whether the shelved game is what the one that is shown replaced."""
        shelved, shown = self.shelved, self.shown
        if shelved and shelved.id != shown.id:  # A game from another tab may have come between.
            return shelved.mode == shown.mode and not shown.game.moves
        return shelved is not None

    def fields(self) -> Json:
        return {
            "open": [playthrough.fields() for playthrough in self],
            "shelved": self.shelved and self.shelved.fields(),
            "shown": self.shown_id,
            "home": self.home_id,
        }

    @classmethod
    def read(
        cls, fields: Fields, fits: Callable[[Playthrough], bool], unreadable: Unreadable
    ) -> "OpenGames":
        """A game that cannot be read costs only itself, and so the player's own may be missing.

        `fits` says whether a game is one that its mode could have made.
        """

        def read(part: object) -> Playthrough | None:
            try:
                playthrough = Playthrough.read(Fields(part))
                if not fits(playthrough):
                    raise not_valid("level")
            except AcesUpError as error:
                unreadable.append((part, error))
                return None
            return playthrough

        parts = [part.values for part in fields.children("open")]
        readable = list(filter(None, map(read, parts)))
        games = cls(readable)
        if len(games._games) < len(readable):
            raise not_valid("id")
        games.shelved = read(fields.values["shelved"]) if fields.has("shelved") else None
        games.shown_id, games.home_id = fields.text("shown"), fields.text("home")
        return games
