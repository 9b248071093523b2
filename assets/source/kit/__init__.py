"""The drawing kit. A picture is an array of palette indices, lit from the upper left."""
