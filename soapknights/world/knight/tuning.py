"""The knight's figures. Players' maps rely on his reach, so it must never shrink."""

from soapknights.world.terrain import TILE
from soapknights.world.tuning import TICKS_PER_SECOND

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
ARC_BOUNCE = 6.6  # off a leaping fish
MUD_BOUNCE = 6.2
KNOCKBACK = (2.6, 3.2)
STUN_TICKS = 14
INVULNERABLE_TICKS = 60
FALL_DAMAGE = 1
FALL_STUN_TICKS = 36  # time to let go of the key that ran him off the edge
STEP_TICKS = 16
FIDGET_TICKS = 240

# The slide
LOW_SIZE = (12, 14)
SLIDE_SPEED = 4.2
SLIDE_TICKS = 10  # at full speed, before dry floor begins to slow him
SLIDE_FRICTION = 0.2
SLIDE_REST = 6
CHAIN_BOOST = 0.45  # for each slide-jump that lands on slick floor
LONGEST_CHAIN = 3
SLIDE_JUMP_SPEED = 3.9
SLIDE_JUMP_GRAVITY = 0.2
GROUND_DRAG = 0.2  # on what he has kept of a slide's speed, while he runs on with it
AIR_DRAG = 0.04
CRAWL_SPEED = 1.4
BOWL_DAMAGE = 3

# Sprayed by the other knight
LATHER_BOOST = 0.8
LATHER_TICKS = 24  # before dry floor slows him again

# On ice
ICE_PICK_UP = 0.045
ICE_SPEED = 6.5
SMASH_SPEED = 5.0  # which takes five tiles of ice, or two slide-jumps on washed floor

# In a gust
WIND_GRIP = 0.25
WIND_DRAG = 0.06  # on what he has kept of its speed, once he is out of it
WIND_LIFT = 0.04  # the share of its speed up or down that it gives him, in a tick

# On a clothesline
HANG = 32  # from the line down to his feet
GRAB_REACH = 10
GRAB_RISE = 2.5  # he is still jumping past it, if he rises faster than this
REGRAB_TICKS = 18
ZIP_SPEED = 4.2  # on the level
ZIP_SLOPE = 5.0  # more for each pixel that it falls in a pixel
ZIP_SPEEDS = (1.8, 6.0)
ZIP_GRIP = 0.3
ZIP_FLING = 2.6  # upward, off its end

# In clean water
DRAFT = 8  # how deep he floats, unless he is skimming
BOB_SPEED = 3.0
LEAST_FALL = TILE + TILE // 2  # that drives him under
PLUNGE_SPEED = 4.5
DIVE_DEPTHS = (3 * TILE + TILE // 2, 6 * TILE)  # between which he goes half as deep as he fell
BUOYANCY = 0.6
POP_GAIN = 2 * TILE  # how much higher he shoots out than he fell from
PLUNGE_GAIN = 2 * TILE  # and higher still, if he dives behind a downward slash
POP_PER_DEPTH = 3  # shallow water throws him no higher than so many times its depth
HIGHEST_POP = 14 * TILE  # from which the camera still shows the water
PUSH_OFF = 3 * TILE  # how far down a jump takes him from a roof
DARTING_SPEED = 2.0  # until his rise slows to this, he hurts what he meets
DART_DAMAGE = 18
CURRENT_GRIP = 0.3
CURRENT_PULL = 0.9
TOP_SPEED = 7.0  # of a slide that a current has sped

# A fountain's jet
JET_SPEED = 4.4
JET_PUSH = 1.1

# Steam and pistons
STEAM_SAG = 2 * TILE  # how far he sinks into steam, before it throws him to its top again
STEAM_LAG = 0.6  # by how much he may be rising too slowly for that, and be left alone
PISTON_THROW = 6 * TILE
CRUSH_DAMAGE = 1

# The water gun
SHOULDER_HEIGHT = 12
LOW_SHOULDER_HEIGHT = 7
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
RECOIL = 2.6  # his speed backward when it rings off armour
SLASH_TICKS = 16
SLASH_REST = 4
SLASH_BUFFER = 8
SLASH_COMMITTED = 12  # ticks into a swing before he can dive out of it
BLADE_TICKS = range(3, 10)
DOWN_BLADE_TICKS = range(1, 12)
BLADE = (-2, -38, 38, 38)  # x, y, width and height from his feet, facing right
DOWN_BLADE = (-15, -8, 30, 30)
