"""Settings, progress and replays: versioned JSON, written atomically."""
