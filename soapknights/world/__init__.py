"""The platformer rules. Nothing here touches a screen, a speaker, a clock or a file."""
