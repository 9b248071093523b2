"""A World's placed objects, sorted so that each is quick to find."""

from pygame import Rect
from pygame.sprite import Group

from soapknights.world.enemies.grime import Grime
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.sign import Sign
from soapknights.world.thing import Strikable, Thing, Toy

_STRIP = 64  # targets are sorted into strips this wide, so a drop tests only what is near it
_MARGIN = 8  # half of the widest projectile


class Roll:
    def __init__(self, things: list[Thing]) -> None:
        self.things: Group[Thing] = Group(things)  # those that are still there
        self.by_number = {thing.number: thing for thing in things}
        self.targets = [thing for thing in things if isinstance(thing, Strikable)]
        self.grime: Group[Grime] = Group(  # what must still be cleaned
            [thing for thing in self.targets if isinstance(thing, Grime) and not thing.cleaned]
        )
        self.goals = [thing for thing in things if isinstance(thing, Goal)]
        self.signs = [thing for thing in things if isinstance(thing, Sign)]
        self.toys = [thing for thing in things if isinstance(thing, Toy)]
        self.platforms = [toy for toy in self.toys if toy.tracked]
        self._listed, self._boxes = things, [thing.box for thing in things]
        self._strips: dict[int, tuple[list[Strikable], list[Rect]]] | None = None

    def things_in(self, area: Rect) -> list[Thing]:
        if len(self._listed) != len(self.things):
            self._listed = self.things.sprites()
            self._boxes = [thing.box for thing in self._listed]
        listed = self._listed
        return [listed[number] for number in area.collidelistall(self._boxes)]

    def things_have_moved(self) -> None:
        self._strips = None

    def target_touching(self, box: Rect) -> Strikable | None:
        """What a projectile has met."""
        if self._strips is None:
            self._strips = {}
            for target in self.targets:
                for part in target.parts() if target.present else ():
                    first, last = (part.left - _MARGIN) // _STRIP, (part.right + _MARGIN) // _STRIP
                    for strip in range(first, last + 1):
                        targets, boxes = self._strips.setdefault(strip, ([], []))
                        targets.append(target)
                        boxes.append(part)
        if near := self._strips.get(box.centerx // _STRIP):
            targets, boxes = near
            for number in box.collidelistall(boxes):
                if targets[number].present:
                    return targets[number]
        return None
