"""How the Queen's chests and their slimes look, sound and speak."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.audio import Audio
from soapknights.devices.images import Blit
from soapknights.language import _
from soapknights.roaming.chest import Chest
from soapknights.view.particles import SPARKLES, SUDS
from soapknights.view.world_view import WorldView

_GLINT_TICKS = 25
_GLINTS = ((-15, -14), (12, -4), (-6, -20), (16, -16), (-13, 2))  # from a chest's middle
_WOBBLE_TICKS = 10
_EARSHOT = 200, 30  # added to a slime's size
_PORTER_SOUNDS = ("hurt", "bowled", "death")


def chest_blits(chests: Sequence[Chest]) -> Iterator[Blit]:
    for chest in chests:
        (x, y), porter = chest.feet, chest.porter
        if porter and not porter.gone:
            clip = images.sprites("PatrolSlime")[porter.clip]
            yield clip.frame(porter.frame, porter.facing < 0).at(*porter.feet)
            y += chest.frame // _WOBBLE_TICKS % 2 if porter.upright else 0
        clip = images.sprites("Chest")[chest.clip]
        yield clip.frame(clip.ticks if chest.found_before else chest.frame).at(x, y)


class Luggage:
    def __init__(self, chests: Sequence[Chest], view: WorldView, audio: Audio) -> None:
        self._chests, self._view, self._audio = chests, view, audio
        self._clips = {actor: actor.clip for c in chests for actor in (c, c.porter) if actor}

    def update(self) -> None:
        view = self._view
        for actor, was in self._clips.items():
            self._clips[actor] = clip = actor.clip
            if clip == was:
                continue
            if clip == "open":
                self._audio.play("search")
                view.particles.spray(SPARKLES, actor.box.midtop, 14, spread=14)
            elif clip in _PORTER_SOUNDS:
                self._audio.play(f"patrol_slime_{clip}")
            if clip == "bowled":
                view.particles.spray(SUDS, actor.box.center, 12, spread=10)
                view.camera.shake(2)
        if view.tick % _GLINT_TICKS == 0:
            across, down = _GLINTS[view.tick // _GLINT_TICKS % len(_GLINTS)]
            for chest in self._chests:
                if chest.shut:
                    view.particles.play("sparkle", chest.box.move(across, down).center)

    def taunt(self, leader: Rect) -> tuple[str, Rect] | None:
        """What a slime says to a hero on its ledge, and over what."""
        for chest in self._chests:
            porter = chest.porter
            if porter and porter.upright and porter.box.inflate(_EARSHOT).colliderect(leader):
                if porter.tickled:
                    return _("That tickles! Only a slide could bowl ME over: {slide}"), chest.box
                return _("Finders keepers! And no sliding: {slide}"), chest.box
        return None
