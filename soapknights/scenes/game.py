"""What every scene shares: the devices, the player's files, the scene stack and the routes."""

from collections.abc import Callable
from typing import Any

from soapknights import language, paths
from soapknights.devices.audio import Audio
from soapknights.devices.input import Input
from soapknights.devices.window import Window
from soapknights.scenes.background import Background
from soapknights.scenes.manager import SceneManager
from soapknights.scenes.routes import Routes
from soapknights.storage.progress import Progress
from soapknights.storage.records import Way
from soapknights.storage.settings import Settings, SettingsFile, glance_at_settings, language_of
from soapknights.storage.unfinished import UnfinishedFile
from soapknights.ui.notices import Notices
from soapknights.world.controls import UNASSISTED


class Game:
    def __init__(self, routes: Callable[["Game"], Routes]) -> None:
        self.running = True
        self.debugging = False
        self.hurrying = False  # battles are acted out faster
        self.last_played: str | None = None  # the name of a level, since the game was launched
        self.frame_seconds = 0.0  # what the last frame's work took
        self.between_ticks = 1.0  # how far this frame is from the last tick but one to the last
        self.folder = paths.user_folder()
        self.notices = Notices()
        language.use(language_of(glance_at_settings(self.folder)))
        self._settings = SettingsFile(self.folder, self.notices.tell)
        self.progress = Progress(self.folder, self.notices.tell)
        self.unfinished = UnfinishedFile(self.folder, self.notices.tell)
        self.background, self.sounding = Background(), Background()  # screens, and effects
        settings = self.settings
        self.window = Window(
            settings.window_scale, settings.fullscreen, settings.fill, settings.scaler
        )
        self.audio = Audio(self.sounding.add)
        self.input = Input(self.settings, self.window.to_canvas)
        self.scenes = SceneManager(self.window.canvas, self.background)
        self.routes = routes(self)
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def way(self) -> Way:
        """That in which a level would be played now."""
        seats = range(len(self.input.seats))
        assisted = any(self.settings.assists_of(seat) is not UNASSISTED for seat in seats)
        return Way.of(assisted, len(seats) > 1)

    def set(self, **changes: Any) -> None:
        """Change some settings, save them and put them into effect."""
        self._settings.set(**changes)
        self._apply_settings()
        if changes.keys() & {"window_scale", "fill"}:
            self.window.set_scale(self.settings.window_scale)
        if "scaler" in changes:
            self.window.set_scaler(self.settings.scaler)

    def rumble(self, strength: float, milliseconds: int, number: int | None = None) -> None:
        """The pad of that seat, or else of whoever pressed last."""
        seat = self.input.seat if number is None else self.input.seats[number]
        if self.settings.rumble and seat.device == "pad" and seat.pad:
            seat.pad.rumble(strength, milliseconds)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.background.finish()
        self.scenes.clear()
        self.sounding.finish()
        # The disk may have room again by now.
        self._settings.save()
        self.progress.save()
        self.unfinished.save()
        self.window.close()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.input.configure(settings)
        if (code := language_of(settings)) != language.in_use():
            language.use(code)
            for scene in self.scenes.stack:
                scene.reword()
        self.window.fill = settings.fill
        self.window.set_fullscreen(settings.fullscreen)
        # Squared, because the ear hears ratios: equal steps then sound about equal.
        self.audio.music_volume = (settings.music_volume / 100) ** 2
        self.audio.effects_volume = (settings.effects_volume / 100) ** 2
