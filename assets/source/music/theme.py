"""The Soap Knights theme, which every piece is made from.

Its motif is the first two bars: a dip to the fifth, a climb, a leap to the sixth and a turn home.
The Queen has the motif upside down, in the minor: A D A G F, C# E D.
"""

CHORDS = "D | G D | Em Bm | G A | D | G D/F# | Em A7 | D"

MELODY = """
    D5:3 A4:1 D5 E5 F#5:2 | B5:3 G5:1 A5:4  | G5:3 E5:1 F#5:3 D5:1    | B4:1 D5 G5 F#5 E5:4 |
    D5:3 A4:1 D5 E5 F#5:2 | B5:3 C#6:1 D6:4 | B5:3 G5:1 A5:2 F#5:1 E5 | D5:6 r:2
"""

# It moves where the melody holds.
COUNTER = """
    F#4:6 A4:2 | G4:4 F#4:1 G4 A4 F#4 | B4:4 D4:2 F#4  | G4:4 A4:1 B4 C#5 A4 |
    F#4:6 A4:2 | G4:4 A4:1 G4 F#4 A4  | G4:2 E4 C#4 G4 | F#4:2 A4:1 G4 F#4:2 r
"""

# The motif at speed, in one bar, and the note that it lands on.
FLOURISH = "D5:1.5 A4:.5 D5 E5 F#5:1 B5:1.5 G5:.5 A5:1 C#6 | D6:6 r:2"
