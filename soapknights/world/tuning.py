"""The figures that all the rules share. Each kind of thing keeps its own beside its rules.

Lengths are pixels, times are ticks, speeds are pixels a tick, and accelerations are pixels a
tick each tick.
"""

TICKS_PER_SECOND = 60
BEAT = 30  # of the Boilerworks' tunes, and of its pistons
SCREEN = (640, 360)
WAKE_DISTANCE = (2 * SCREEN[0], 2 * SCREEN[1])

GRAVITY = 0.38
MAX_FALL = 6.5
