"""What the parts share. A picture is an array of palette indices, lit from the upper left."""
