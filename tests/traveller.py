"""Someone who plays the Quest in the window: walks to things with the autopilot, and clicks."""

from soapknights.autopilot import Tricks
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.navigator import Navigator
from soapknights.quest import challenges
from soapknights.quest.state import Doing
from soapknights.roaming.field import reach_of


def route_to(world, navigator, box):
    """Controls that leave the leader standing in the box."""

    def price(bench):
        knight = bench.knight
        return 0 if knight.riding is None and box.collidepoint(knight.box.center) else None

    return navigator.find(Bench.of(world), Errand([box], price))


def standing_room(mark, feet):
    return reach_of(mark, feet).inflate(-12, 0)


def navigator_for(world):
    return Navigator(world, Tricks.NONE)


class Traveller:
    def __init__(self, player):
        self.player = player
        self._navigators = {}  # by place, since charting one takes longer than crossing it

    @property
    def quest(self):
        return self.player.play.quest

    def walk_to(self, mark):
        """Returns whether he got there without running into a fight."""
        player, field = self.player, self.player.play.field
        place = self.quest.state.place
        if place not in self._navigators:
            self._navigators[place] = navigator_for(field.world)
        for _ in range(20):
            self._come_to_a_stand(field.world.knight)
            box = field.foe if mark == "foe" else standing_room(mark, field.marks[mark])
            route = route_to(field.world, self._navigators[place], box)
            assert route is not None, f"no way to {mark} in {place}"
            for controls in route:
                if player.sees != "FieldScene":
                    break
                player.hold(controls)
                player.app.advance(1)
            player.let_go()
            player.app.advance(6)
            if player.sees != "FieldScene":
                return False
            if mark in field.marks_in_reach():
                return True
        raise AssertionError(f"never got to {mark} in {place}")

    def _come_to_a_stand(self, knight):
        """A battle may have stopped him in mid-stride, and the autopilot plans from rest."""
        for _ in range(120):
            if self.player.sees == "FieldScene" and (knight.vx or not knight.on_ground):
                self.player.app.advance(1)

    def use(self, mark):
        if arrived := self.walk_to(mark):
            self.player.app.advance(max(21 - self.player.play.view.tick, 0))
            self.player.tap("e")
        return arrived

    def do(self, choice):
        """Take one of the Quest's choices by hand. A monster in the way may come first."""
        player, doing = self.player, self.quest.state.doing
        if player.sees == "TalkScene":
            player.tap("escape")
        if doing is Doing.FIGHTING:
            player.order(choice)
        elif choice.verb == "leave":
            player.tap("escape")
        elif doing is Doing.PONDERING:
            player.type(f"The {challenges.riddle_of(self.quest.state).answers[0].upper()}")
            player.tap("return")
        elif doing is not Doing.EXPLORING:
            self._pick_from_stall(choice)
        elif choice.verb == "pack":
            player.tap("i")
        elif choice.verb == "fight":
            self.walk_to("foe")
        elif choice.verb in ("travel", "castle"):
            if self.use("road"):
                player.click(choice.label)
        else:
            self.use(
                {"merchant": "merchant", "riddle": "challenge"}.get(choice.verb, choice.subject)
            )
        player.await_orders()
        if player.sees == "CeremonyScene":
            player.tap("escape")

    def _pick_from_stall(self, choice):
        player = self.player
        player.click(player.scene.tab_of(choice).title())
        if choice.target is not None and len(self.quest.state.party.heroes) > 1:
            player.click(f"For {choice.target_name}")
        player.click(choice.label)
