"""The Mangle's attacks, and the washing that they throw."""

from pygame import Rect

from soapknights.world.bosses.boss import Attack, Boss
from soapknights.world.events import MudSplashed, Weapon
from soapknights.world.geometry import Point, box_ahead, box_on, distance, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import SHOT_TICKS, Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.toys.sponge import Sponge

JAW = (40, -118)  # from its feet, facing right
SOCK_SPEED = 3.0
SOCK_TICKS = (48, 84)  # the shortest and the longest flight
SOCK_FRAMES = (1, 19, 37)
LASH = (24, -72, 172, 55)  # a slide fits under it
LASH_LIVE = range(3, 7)
HALO = (-60, -250, 120, 56)  # where the towel whirls
HALO_LIVE = range(4, 40)
BUNDLE_SPEED = 2.6
BUNDLE_HOP = 4.2  # which clears a dry sponge, and not a swollen one
HEELS = (104, 28)
DUST_SPEED = 3.0
DUST_TICKS = 110
SPIN_SPEED = 2.3
SPIN_MARGIN = 12  # by which it is thinner than its box, as it whirls


class Sock(Shot):
    size = (12, 12)
    gravity = 0.11

    def act(self, world: Surroundings) -> None:
        super().act(world)
        if not self.alive():
            world.stain(world.course.stains.within(self.box.inflate(2 * TILE, TILE)))


class Sweeper(Shot):
    """It goes along the floor and stains it. The sword does not turn it."""

    clips = ("fly",)
    grounded = True

    def __init__(self, feet: Point, speed: float, damage: int) -> None:
        super().__init__((feet[0], feet[1] - self.size[1] // 2), (speed, 0), damage)

    def bat(self, world: Surroundings, way: int) -> None:
        pass

    def sweep(self, world: Surroundings) -> None:
        world.stain(world.course.stains.under(self.box))
        world.hurt_knights(self.box, self.damage, self.box.centerx - self.facing * TILE)


class Bundle(Sweeper):
    """It hops at a step, and bursts on a wall."""

    size = (22, 22)

    def act(self, world: Surroundings) -> None:
        blocked = self.move_x(world.terrain, self.vx)
        spent = blocked and self.vy > 0
        if blocked and self.on_ground:
            self.vy = -BUNDLE_HOP
        self.fall(world.terrain)
        self.sweep(world)
        if spent or self.frame > SHOT_TICKS:
            self.burst(world)
            self.kill()

    def burst(self, world: Surroundings) -> None:
        world.emit(MudSplashed(self.box.center))


class Dust(Sweeper):
    """A shock that runs through the ground, and wrings the sponges on its way."""

    size = (16, 20)

    def act(self, world: Surroundings) -> None:
        self.box.x += round(self.vx)
        self.sweep(world)
        wring(self.box, world)
        if self.frame >= DUST_TICKS:
            self.kill()


def wring(box: Rect, world: Surroundings) -> bool:
    """Squeeze a swollen sponge that is there. Returns whether there was one."""
    sponge = world.target_touching(box)
    if not (isinstance(sponge, Sponge) and sponge.rows > 1):
        return False
    sponge.take_hit(world, 0, Weapon.SWORD, box.center, 0)
    return True


class Socks(Attack):
    """Three socks, each at where he then is: keep moving, or bat them back, which soaks it."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame in SOCK_FRAMES:
            jaw = boss.feet[0] + boss.facing * JAW[0], boss.feet[1] + JAW[1]
            goal = boss.quarry(world).box.center
            shortest, longest = SOCK_TICKS
            ticks = min(max(distance(jaw, goal) / SOCK_SPEED, shortest), longest)
            world.throw(Sock.lobbed(jaw, goal, ticks, boss.damage))
        return super().proceed(boss, world)


class Whip(Attack):
    """A towel cracked at the height of his head: slide under it, or shelter behind a sponge."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame in LASH_LIVE:
            lash = box_ahead(boss.feet, boss.facing, LASH)
            for knight in world.knights_in(lash):
                x, y = knight.box.midtop
                if world.terrain.clear_line((boss.box.centerx, y), (x, y)):
                    knight.hurt(boss.damage, boss.box.centerx, world.events)
        return super().proceed(boss, world)


class Twirl(Attack):
    """The towel whirled over its head: zip clear."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame in HALO_LIVE:
            halo = box_ahead(boss.feet, boss.facing, HALO)
            world.hurt_knights(halo, boss.damage, boss.box.centerx)
        return super().proceed(boss, world)


class Bowl(Attack):
    """A bundle along the floor: jump it, or shelter behind a swollen sponge."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        feet = boss.box.centerx + boss.facing * TILE, boss.box.bottom
        world.throw(Bundle(feet, boss.facing * BUNDLE_SPEED, boss.damage))


class Stomp(Attack):
    """It comes down on whoever is under it, and dust runs out both ways: jump that."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        world.hurt_knights(box_on(boss.feet, HEELS), boss.damage, boss.box.centerx)
        for way in (-1, 1):
            feet = boss.box.centerx + way * boss.box.width // 2, boss.box.bottom
            world.throw(Dust(feet, way * DUST_SPEED, boss.damage))


class Spin(Attack):
    """It whirls after him until something stops it: get behind a sponge, and best a swollen one."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        boss.facing = sign(knight.box.centerx - boss.box.centerx) or boss.facing

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        box, terrain = boss.box, world.terrain
        world.hurt_knights(box.inflate(-2 * SPIN_MARGIN, 0), boss.damage, box.centerx)
        if not boss.way_ahead_is_clear(terrain) or super().proceed(boss, world):
            return True
        boss.walk(terrain, SPIN_SPEED)
        return False


SOCKS = Socks("socks", windup_ticks=42, ticks=54)
WHIP = Whip("whip", windup_ticks=48, ticks=36)
TWIRL = Twirl("twirl", windup_ticks=48, ticks=48)
BOWL = Bowl("bowl", windup_ticks=45, ticks=30)
STOMP = Stomp("stomp", windup_ticks=54, ticks=36)
SPIN = Spin("spin", windup_ticks=60, ticks=120)
ATTACKS = (SOCKS, WHIP, TWIRL, BOWL, STOMP, SPIN)
