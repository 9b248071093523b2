"""Every number that a designer would tune.

Lengths are pixels, times are ticks, speeds are pixels a tick, and accelerations are pixels a
tick each tick. Players' maps rely on the knight's jump reach, so it must never shrink.
"""

from dataclasses import dataclass

from soapknights.world.terrain import TILE

TICKS_PER_SECOND = 60
SCREEN = (640, 360)
WAKE_DISTANCE = (2 * SCREEN[0], 2 * SCREEN[1])

GRAVITY = 0.38
MAX_FALL = 6.5

# The knight
KNIGHT_SIZE = (12, 26)
KNIGHT_HEALTH = 6
RUN_SPEED = 10 * TILE / TICKS_PER_SECOND
GROUND_GRIP = 0.55
AIR_GRIP = 0.45
JUMP_SPEED = 5.8
RISE_GRAVITY = 0.29
JUMP_CUT_SPEED = 1.4  # letting go of jump slows the rise to this
APEX_SPEED = 0.9  # slower than this, with jump held, counts as the apex
APEX_GRAVITY = 0.16
LEDGE_GRACE = 6
JUMP_BUFFER = 6
CORNER_NUDGE = 6
HOVER_TICKS = 42
HOVER_BRAKE = 1.6
HOVER_AIM = 0.7  # how steeply down the gun must point, as the sine of the angle
BUBBLE_BOUNCE = 7.1
BUBBLE_SLASH_BOUNCE = 8.9
ENEMY_SLASH_BOUNCE = 5.8
MUD_BOUNCE = 6.2
KNOCKBACK = (2.6, 3.2)
STUN_TICKS = 14
INVULNERABLE_TICKS = 60
FALL_DAMAGE = 1
FALL_STUN_TICKS = 36  # time to let go of the key that ran him off the edge
STEP_TICKS = 16
FIDGET_TICKS = 240

# The water gun
SHOULDER_HEIGHT = 12
BARREL = 8
FIRE_TICKS = 6
WATER_DAMAGE = 1
WATER_SPEED = 6.0
WATER_STRAIGHT_TICKS = 14
WATER_GRAVITY = 0.1
WATER_TICKS = 25
WATER_RANGE = 9 * TILE
AIM_HELP_CONE = 0.8  # the cosine of the widest angle that aim help corrects

# The sword
SWORD_DAMAGE = 6
SLASH_TICKS = 16
SLASH_REST = 4
SLASH_BUFFER = 8
BLADE_TICKS = range(3, 10)
DOWN_BLADE_TICKS = range(1, 12)
BLADE = (-2, -38, 38, 38)  # x, y, width and height from his feet, facing right
DOWN_BLADE = (-15, -8, 30, 30)
BATTED_SPEED = 5.5
BATTED_DAMAGE = 8


@dataclass(frozen=True)
class Stats:
    size: tuple[int, int]
    health: int
    damage: int = 0
    speed: float = 0
    sight: int = 0


DIRT = Stats(size=(34, 24), health=18)
DIRT_STAGES = (("small", (22, 14)), ("medium", (28, 18)), ("large", DIRT.size))

BASIC_SLIME = Stats(size=(24, 18), health=18, damage=1, speed=1.3, sight=5 * TILE)
PATROL_SLIME = Stats(size=(28, 17), health=18, damage=1, speed=0.7, sight=5 * TILE)
RANGED_SLIME = Stats(size=(20, 27), health=18, damage=1, sight=12 * TILE)
FLINCH_TICKS = 12
FLINCH_REST = 40  # water cannot make a slime flinch again sooner, so the gun never stun-locks
SWORD_SHOVE = 2.2
SLIME_DEATH_TICKS = 30
DIRT_DEATH_TICKS = 20
HOP_REST = 44
HOP_CROUCH = 18
HOP_SPEED = 4.2
HOP_LEASH = 3 * TILE
PATROL_HURRY = 1.7  # times its speed, with the knight ahead
RANGED_WINDUP = 40
RANGED_THROW = 14
RANGED_REST = 60
BULLET_SPEED = 2.6
SHOT_TICKS = 240

# The Queen of Mud. Her health is for each phase.
QUEEN = Stats(size=(36, 76), health=240, damage=1, speed=0.55, sight=28 * TILE)
BEAST = Stats(size=(64, 30), health=QUEEN.health, damage=1, speed=2.1, sight=40 * TILE)
QUEEN_WAKE_DISTANCE = 15 * TILE
QUEEN_SCENE_TICKS = 150  # her entrance, her transformation and her death
QUEEN_KEEPS_AWAY = 4 * TILE
QUEEN_REST = (45, 80)
BEAST_REST = (50, 90)
QUEEN_HAND = (14, -70)
VOLLEY_HEIGHT = 105
MUD_BALL_GRAVITY = 0.13
THROW_SPEED = 3.4
THROW_TICKS = (30, 75)
VOLLEY_TICKS = 78
VOLLEY_SPREAD = 4 * TILE
GEYSER_WARNING = 48
GEYSER_LIVE = 24
GEYSER_TICKS = 36
SWIPE = (16, -48, 52, 48)
SWIPE_LIVE = 8
SWIPE_REACH = 60
CHARGE_SPEED = 4.8
CHARGE_OVERRUN = 11 * TILE
STUNNED_TICKS = 70
POUNCE_HEIGHT = 5 * TILE
POUNCE_SPEED = 5.5
LAND_TICKS = 30

# Fixtures
REACH = 14  # how far beside a door or a lever the knight can work it
UNLOCK_TICKS = 48
SIGN_DISTANCE = 36
PLATFORM_SPEED = 3.0  # tiles a second
PLATFORM_REST = 30
