"""A stack of scenes. Changes wait until the scene that asked for them has finished its turn."""

import gc
from collections.abc import Callable

from pygame import Surface

from soapknights.devices import images
from soapknights.scenes.background import Background
from soapknights.scenes.stacked import Stacked
from soapknights.scenes.transitions import Lather, Wipe


class SceneManager:
    def __init__(self, canvas: Surface, background: Background) -> None:
        self.stack: list[Stacked] = []
        self._canvas, self._background = canvas, background
        self._changes: list[Callable[[], None]] = []
        self._wipe: Wipe | None = None
        self._drawn = False
        self._work: Callable[[], object] | None = None  # asked for, and not yet begun
        self._coming: list[Stacked] = []  # what has been pushed since then
        self.lather: Lather | None = None  # while it is being done, and no scene has a turn
        self._interrupted = False

    @property
    def top(self) -> Stacked:
        return self.stack[-1]

    def push(self, scene: Stacked) -> None:
        self._changes.append(lambda: self.stack.append(scene))
        self._coming.append(scene)

    def pop(self) -> None:
        self._changes.append(lambda: self.stack.pop().close())

    def swap(self, scene: Stacked) -> None:
        """Replace the top scene."""
        self.pop()
        self.push(scene)

    def go(self, scene: Stacked) -> None:
        """Replace the whole stack."""
        self._changes.append(self.clear)
        self.push(scene)

    def dismiss(self, kind: type[Stacked]) -> None:
        """Close the scene of that kind, if there is one, and all that is over it."""

        def change() -> None:
            while any(isinstance(scene, kind) for scene in self.stack):
                self.stack.pop().close()

        self._changes.append(change)

    def load(self, work: Callable[[], object]) -> None:
        """Make a slow screen on another thread. The work asks for its changes as a scene does."""
        if self._background.begun and self._drawn:
            self.finish_loading()
            self._work = work
        else:
            work()

    def finish_loading(self) -> None:
        if self.lather:
            self._background.finish()
            self.update()

    def interrupt(self) -> None:
        """A screen that is loading hears of it once it is there."""
        self._interrupted = self.lather is not None
        if not self._interrupted:
            self.top.interrupt()

    def make_room(self) -> None:
        for scene in self.stack:
            scene.make_room()
        images.release()
        if self._background.begun:
            gc.collect()

    def clear(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def apply_changes(self) -> None:
        if work := self._work:
            self._work, self.lather = None, Lather(self._canvas)
            self._background.add(lambda: self._prepare(work))
        if self.lather or not self._changes:
            return
        self._coming = []
        before = self._shown()[:1]
        changes, self._changes = self._changes, []
        for change in changes:
            change()
        if (
            self._drawn
            and self._shown()[:1] != before
            and not any(each.seamless for each in self._shown())
        ):
            self._wipe = Wipe(self._canvas)
        if self.stack:
            self.top.enter()
            self.apply_changes()

    def update(self) -> None:
        if self.lather:
            self._wait(self.lather)
        else:
            self.top.update()
        if self._wipe and self._wipe.advance():
            self._wipe = None
        self.apply_changes()

    def draw(self, canvas: Surface) -> None:
        for scene in self._shown():
            scene.draw(canvas)
        if self._wipe:
            self._wipe.draw(canvas)
        self._drawn = True

    def _prepare(self, work: Callable[[], object]) -> None:
        work()
        for scene in self._coming:
            scene.rehearse(self._canvas)

    def _wait(self, lather: Lather) -> None:
        lather.age += 1
        if not self._background.busy:
            self._canvas.blit(lather.picture())
            self.lather = None
            self.apply_changes()
            if self._interrupted:
                self.interrupt()

    def _shown(self) -> list[Stacked]:
        """The last full screen, and the top overlay if there is one."""
        screens = [scene for scene in self.stack if not scene.overlay]
        return screens[-1:] + [scene for scene in self.stack[-1:] if scene.overlay]
