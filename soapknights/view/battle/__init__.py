"""Shows a turn-based fight: puppets on a stage, acted out from the rules' events."""
