"""How a thing is used or beaten, as it tells the autopilot. The rules themselves never ask."""

from enum import Flag, auto


class Advice(Flag):
    """What would get somewhere with it now. Several at once are a choice."""

    NOTHING = 0
    SPRAY = auto()
    SLASH = auto()
    BOWL = auto()  # slide into it
    RAM = auto()  # the same from far off over ice, so as to be at full speed
    POUNCE = auto()  # slash down at it from above
    AMBUSH = auto()  # spray it from a jump, since water from the ground only brings it down
    DART = auto()  # dive into it, or shoot out of the water into it
    STEP = auto()  # bounce on it, where its arc in the course has it
    PADDLE = auto()  # stand on it, and fire away from where it should go
    LURE = auto()  # fire, from where it `sees` him
    PARRY = auto()  # stand, and meet it with the sword as it comes
    BAT = auto()  # stand where it `sees` him, and slash back what it throws
    SHOVE = auto()  # slash it from the side, to have it elsewhere
    TOUCH = auto()
    APPROACH = auto()  # it wakes, or opens up, to a knight who comes near
    OUTRUN = auto()  # go by it, and keep ahead to the end of its road
    RISES = auto()  # it is down, and will come back to him if he cannot get to it
    WAIT = auto()  # it will soon be otherwise

    STRIKE = SPRAY | SLASH
