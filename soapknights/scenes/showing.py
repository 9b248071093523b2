"""What the viewer and the title's demo share: a run on the screen."""

from pygame import Surface

from soapknights.scenes.game import Game
from soapknights.scenes.scene import Scene
from soapknights.view.playback import Playback
from soapknights.view.world_view import WorldView
from soapknights.world.recording import Replay


class Showing(Scene):
    def __init__(self, game: Game, playback: Playback) -> None:
        super().__init__(game)
        self.playback = playback
        self.pace: float = 1
        self.view = self.new_view()

    def new_view(self) -> WorldView:
        view = self.playback.new_view(self.game.audio)
        view.obey(self.game.settings)
        return view

    def look_ahead(self, ticks: int) -> None:
        self.playback.check(ticks)
        if self.view.world is not self.playback.world:  # It has proved stale.
            self.view = self.new_view()

    @property
    def rolling(self) -> bool:
        """Whether it goes on by one tick at each."""
        return self.pace == 1 and self.game.scenes.top is self

    def rehearse(self, canvas: Surface) -> None:
        self.view.rehearse(canvas, self.game.input.labels)

    def enter(self) -> None:
        self.game.audio.ducked = False

    def replay_so_far(self) -> Replay:
        return self.playback.replay

    def update(self) -> None:
        self.view.update(self.playback.step())
        self.game.audio.play_music(self.view.tune, self.view.beat if self.pace == 1 else None)
        self.speed = self.game.audio.beat.speed

    def draw(self, canvas: Surface) -> None:
        with self.view.between_ticks(self.game.between_ticks if self.rolling else 1):
            self.playback.draw(canvas, self.view, self.game.input.labels)
