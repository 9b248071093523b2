"""Each seat's sprite sheets. The title needs them, and must not wait for the cast's imports."""

SHEETS = ("Knight", "Gun"), ("SecondKnight", "SecondGun")
