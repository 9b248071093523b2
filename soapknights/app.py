"""The loop: take input, run the ticks that are due, draw, and sleep until the next."""

import time
from pathlib import Path

import pygame

from soapknights.crashes import write_report
from soapknights.devices.input import Press
from soapknights.pacing import Pacer
from soapknights.scenes import flow
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Message
from soapknights.storage import files
from soapknights.ui import panels

_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.CONTROLLERDEVICEREMOVED)
_SHOWN_AGAIN = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)
_DOZE_SECONDS = 0.2


class App:
    def __init__(self) -> None:
        self.game = Game()
        self._wants_screenshot = False

    def run(self, frames: int | None = None) -> int:
        """Run until the player leaves, or for so many frames. Returns the exit status."""
        game, crashes = self.game, 0
        game.scenes.apply_changes()
        pacer = Pacer(time.perf_counter())
        while game.running and frames != 0 and crashes < 2:
            began = time.perf_counter()
            try:
                self.frame(pacer.ticks_due(began, game.scenes.top.speed))
            except Exception as error:
                crashes += 1
                self._recover(error)
            frames = frames and frames - 1
            now = time.perf_counter()
            game.frame_seconds += (now - began - game.frame_seconds) * 0.1
            time.sleep(_DOZE_SECONDS if game.window.minimised else max(pacer.deadline - now, 0))
        self.close()
        return 1 if crashes else 0

    def frame(self, ticks: int = 1) -> None:
        game = self.game
        self.advance(ticks)
        if game.running and not game.window.minimised:
            self.draw()
            game.window.present()
            game.audio.load_one_more()

    def advance(self, ticks: int) -> None:
        game = self.game
        game.scenes.apply_changes()
        for event in pygame.event.get():
            self._handle(event)
        for _ in range(ticks if game.running and not game.window.minimised else 0):
            for press in game.input.repeats():
                self._press(press)
            game.scenes.update()
            game.notices.update()
            game.audio.update()

    def draw(self) -> None:
        game, canvas = self.game, self.game.window.canvas
        game.scenes.draw(canvas)
        if self._wants_screenshot:
            self._save_screenshot()
        game.notices.draw(canvas)
        if game.input.pointing:
            panels.draw_widget(
                canvas, "crosshair" if game.scenes.top.playing else "cursor", *game.input.pointer
            )

    def close(self) -> None:
        self.game.scenes.clear()
        self.game.window.close()
        pygame.display.quit()
        pygame.mixer.quit()

    def _handle(self, event: pygame.Event) -> None:
        game = self.game
        for press in game.input.handle(event, game.scenes.top.playing):
            self._press(press)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            game.quit()
        elif event.type in _INTERRUPTIONS:
            game.window.minimised |= event.type == pygame.WINDOWMINIMIZED
            if event.type != pygame.CONTROLLERDEVICEREMOVED:
                game.input.release_all()
            game.scenes.top.interrupt()
        elif event.type in _SHOWN_AGAIN:
            game.window.minimised = False
        elif event.type == pygame.DROPFILE:
            game.scenes.top.interrupt()
            flow.open_file(game, Path(event.file))
        game.scenes.apply_changes()

    def _press(self, press: Press) -> None:
        game = self.game
        if press.control == "key:f11":
            game.set(fullscreen=not game.settings.fullscreen)
        elif press.control == "key:f12":
            self._wants_screenshot = True
        elif press.control == "key:f3":
            game.debugging = not game.debugging
        elif game.running:
            game.scenes.top.handle(press)
            game.scenes.apply_changes()

    def _save_screenshot(self) -> None:
        game, self._wants_screenshot = self.game, False
        folder = game.folder / "screenshots"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path = files.unused_path(folder, time.strftime("%Y-%m-%d"), ".png")
            pygame.image.save(pygame.transform.scale_by(game.window.canvas, 2), path)
        except (OSError, pygame.error) as error:
            game.notices.tell(f"Cannot save the screenshot: {files.reason(error)}.")
        else:
            game.audio.play("screenshot")
            game.notices.tell(f"Saved {path}")

    def _recover(self, error: Exception) -> None:
        """Report a fault, and go back to the main menu. Progress is on disk already."""
        game = self.game
        where = write_report(error, game.folder, game.scenes.stack)
        flow.main_menu(game)
        game.scenes.push(Message(game, "SOMETHING WENT WRONG", f"Your progress is safe. {where}"))
        game.scenes.apply_changes()
