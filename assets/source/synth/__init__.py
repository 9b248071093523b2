"""The synthesis kit that the music and the sound effects share."""
