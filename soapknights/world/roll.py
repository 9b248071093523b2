"""A World's placed objects, sorted so that each is quick to find."""

from itertools import chain

from pygame import Rect
from pygame.sprite import Group

from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Grime
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.sign import Sign
from soapknights.world.thing import Strikable, Thing, Toy
from soapknights.world.toys.pursuer import Pursuer

_OVERHANG = 2 * 64, 2 * 64  # a target's parts may stand out from its box by half of this
_SCATTER = 2 * 320, 2 * 320  # or of this, if it scatters
_NOWHERE = Rect()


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
        self.pursuers = [toy for toy in self.toys if isinstance(toy, Pursuer)]
        self.platforms = [toy for toy in self.toys if toy.tracked]
        self.paced = {t.number: t for t in self.targets if isinstance(t, Enemy) and t.pace != 1}
        self._listed, self._boxes = things, [thing.box for thing in things]
        self._scattered = [target for target in self.targets if target.scatters]
        # Most targets are struck in their box. Each has its place in one list or the other.
        whole = [type(target).parts is Thing.parts for target in self.targets]
        pairs = list(zip(self.targets, whole, strict=True))
        self._whole = [target.box if is_whole else _NOWHERE for target, is_whole in pairs]
        jointed = [_NOWHERE if is_whole else target.box for target, is_whole in pairs]
        self._jointed = [] if all(whole) else jointed

    def things_in(self, area: Rect) -> list[Thing]:
        if len(self._listed) != len(self.things.spritedict):
            self._listed = self.things.sprites()
            self._boxes = [thing.box for thing in self._listed]
        listed = self._listed
        return [listed[number] for number in area.collidelistall(self._boxes)]

    def target_touching(self, box: Rect) -> Strikable | None:
        """What a projectile has met."""
        places = box.collidelistall(self._whole)
        if self._jointed:
            places += box.inflate(_OVERHANG).collidelistall(self._jointed)
            places.sort()
        near = map(self.targets.__getitem__, places)
        far = box.inflate(_SCATTER).collideobjectsall(self._scattered) if self._scattered else ()
        for target in chain(near, far):
            if box.collidelist(target.parts()) >= 0 and target.present:
                return target
        return None
