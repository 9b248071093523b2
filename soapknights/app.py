"""The loop: take input, run the ticks that are due, draw, and sleep until the next."""

import gc
import importlib
import io
import math
import os
import sys
import time
from pathlib import Path

import pygame

from soapknights.crashes import write_report
from soapknights.devices.input import Press, Shortcut
from soapknights.language import N_, _
from soapknights.pacing import Pacer
from soapknights.routes import RouteTable
from soapknights.scenes.game import Game
from soapknights.scenes.joining import join
from soapknights.scenes.scene import Message
from soapknights.storage import files
from soapknights.storage.bindings import NAMES, unbound
from soapknights.ui import panels

_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_UNBOUND = {
    "key": N_("{action} has no key. Give it one in Options, Controls."),
    "pad": N_("{action} has no gamepad button. Give it one in Options, Controls."),
}
_DOZE_SECONDS = 0.2
_RELAPSE_SECONDS = 2  # a fault this soon after another means that the main menu is no refuge
_SELDOM = 1000  # partial garbage collections to each full one
_TURN_SECONDS = 0.001  # the longest that a screen which is loading may keep the loop waiting


def _settle_in() -> None:
    """Import the rest, and put all that is there beyond the garbage collector, for good.

    To look through every module would take it several frames. A look through what is left would
    still take two, so that waits for a screen that is loading.
    """
    importlib.import_module("soapknights.scenes.play")
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _SELDOM)


class App:
    def __init__(self) -> None:
        self.game = Game(RouteTable)
        self._wants_screenshot = False
        self._screenshot_notice = ""
        self._last_fault = -math.inf
        self._devices_checked: set[str] = set()

    def run(self, frames: int | None = None) -> int:
        """Run until the player leaves, or for so many frames. Returns the exit status."""
        game, status = self.game, 0
        game.scenes.apply_changes()
        self.begin()
        pacer = Pacer(time.perf_counter())
        while game.running and frames != 0:
            began = time.perf_counter()
            try:
                ticks = pacer.ticks_due(began, game.scenes.top.speed, game.window.vsync)
                game.between_ticks = pacer.share
                self.frame(ticks)
            except Exception as error:
                status = 1
                self._recover(error)
            frames = frames and frames - 1
            now = time.perf_counter()
            game.frame_seconds += (now - began - game.frame_seconds) * 0.1
            time.sleep(_DOZE_SECONDS if game.window.minimised else max(pacer.wake - now, 0))
        self.close()
        return status

    def begin(self) -> None:
        """From now on frames must keep coming, so slow work goes to the background."""
        sys.setswitchinterval(_TURN_SECONDS)
        self.game.background.begun = self.game.sounding.begun = True
        self.game.background.add(_settle_in)

    def frame(self, ticks: int = 1) -> None:
        game = self.game
        self.advance(ticks)
        if not game.running or game.window.minimised:
            return
        if lather := game.scenes.lather:
            game.window.present(lather.picture())
        else:
            self.draw()
            game.window.present()

    def advance(self, ticks: int) -> None:
        game = self.game
        game.scenes.apply_changes()
        for event in pygame.event.get():
            self._handle(event)
        if game.window.minimised:
            game.audio.update()
            return
        for _tick in range(ticks if game.running else 0):
            for press in game.input.repeats():
                self._press(press)
            game.background.update()
            game.sounding.update()
            game.scenes.update()
            game.notices.update()
            game.audio.update()

    def draw(self) -> None:
        game, canvas = self.game, self.game.window.canvas
        game.scenes.draw(canvas)
        if self._wants_screenshot:
            self._save_screenshot()
        game.notices.draw(canvas)
        if game.input.pointing and (pointer := game.scenes.top.pointer):
            # Kept out of the black bars, where it could not be seen.
            at = pygame.Rect(game.input.pointer, (3, 3)).clamp(canvas.get_rect()).topleft
            panels.draw_widget(canvas, pointer, *at)

    def close(self) -> None:
        self.game.close()
        pygame.display.quit()
        pygame.mixer.quit()

    def _handle(self, event: pygame.Event) -> None:
        game = self.game
        game.window.handle(event)
        for press in game.input.handle(event, game.scenes.top.playing and not game.scenes.lather):
            self._press(press)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            game.quit()
        elif event.type in _INTERRUPTIONS:
            game.input.release_all()
            game.scenes.interrupt()
        elif game.input.takes_a_pad_away(event):
            game.scenes.interrupt()
            if game.input.seating.wants_a_pad:
                game.notices.tell(
                    _("Plug the second knight's gamepad in, or press Start on another.")
                )
        elif event.type == pygame.DROPFILE:
            game.scenes.interrupt()
            self._open(Path(event.file))
        game.scenes.apply_changes()

    def _open(self, path: Path) -> None:
        routes, suffix = self.game.routes, path.suffix.lower()
        if suffix == ".replay":
            routes.watch(path)
        elif suffix == ".zip" or os.path.isdir(path):  # noqa: PTH112 (never raises)
            routes.take_pack(path)
        else:
            routes.play(path)

    def _press(self, press: Press) -> None:
        game = self.game
        if press.means(Shortcut.FULL_SCREEN):
            game.set(fullscreen=not game.settings.fullscreen)
        elif press.means(Shortcut.SCREENSHOT):
            self._wants_screenshot = True
        elif press.means(Shortcut.DEBUG):
            game.debugging = not game.debugging
        elif game.scenes.lather:
            return
        elif press.joins and game.input.pad and game.scenes.top.joinable:
            join(game, game.input.pad)
        elif game.running:
            self._tell_of_unbound()
            game.scenes.top.handle(press)
            game.scenes.apply_changes()

    def _tell_of_unbound(self) -> None:
        """Once for each device, when it is first used."""
        game = self.game
        device = "pad" if game.input.device == "pad" else "key"
        if device not in self._devices_checked:
            self._devices_checked.add(device)
            for action in unbound(game.settings.bindings, device):
                game.notices.tell(_(_UNBOUND[device]).format(action=_(NAMES[action])))

    def _save_screenshot(self) -> None:
        game, self._wants_screenshot = self.game, False
        picture = io.BytesIO()
        pygame.image.save(pygame.transform.scale_by(game.window.canvas, 2), picture, "png")
        game.notices.withdraw(self._screenshot_notice)
        try:
            path = files.unused_path(game.folder / "screenshots", time.strftime("%Y-%m-%d"), ".png")
            files.write_atomically(path, picture.getvalue())
        except OSError as error:
            words = _("Cannot save the screenshot: {cause}.")
            self._screenshot_notice = words.format(cause=files.reason(error))
        else:
            game.audio.play("screenshot")
            self._screenshot_notice = _("Saved {path}").format(path=path)
        game.notices.tell(self._screenshot_notice)

    def _recover(self, error: Exception) -> None:
        """Report a fault, and go back to the main menu. Progress is on disk already."""
        game = self.game
        where = write_report(error, game.folder, game.scenes.stack)
        if time.perf_counter() - self._last_fault < _RELAPSE_SECONDS:
            game.quit()
            return
        self._last_fault = time.perf_counter()
        game.scenes.finish_loading()
        game.routes.main_menu()
        # Translators: {report} is a whole sentence.
        words = _("Your progress is safe. {report}").format(report=where)
        game.scenes.push(Message(game, _("SOMETHING WENT WRONG"), words))
        game.scenes.apply_changes()
