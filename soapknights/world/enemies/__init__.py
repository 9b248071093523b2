"""What must be cleaned: one file for each kind, with its own figures."""
