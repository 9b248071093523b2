"""The palette's colours that are drawn by code."""

Colour = tuple[int, int, int]

INK: Colour = (23, 15, 36)
NIGHT: Colour = (45, 33, 69)
DUSK: Colour = (70, 56, 105)
STONE: Colour = (144, 117, 162)
LILAC: Colour = (155, 159, 220)
PEARL: Colour = (208, 216, 247)
WHITE: Colour = (255, 255, 255)
PLUM: Colour = (142, 45, 104)
ROSE: Colour = (213, 82, 142)
PINK: Colour = (246, 143, 177)
BRASS: Colour = (214, 143, 48)
GOLD: Colour = (249, 201, 70)
CREAM: Colour = (255, 243, 180)
BLUE: Colour = (38, 128, 208)
WATER: Colour = (69, 196, 240)
FOAM: Colour = (176, 244, 250)
LEAF: Colour = (184, 220, 88)
GREY: Colour = (138, 137, 112)
RED: Colour = (184, 40, 60)
ORANGE: Colour = (245, 102, 44)
