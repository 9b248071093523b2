"""What shapes the Course: one file for each kind, with its own figures."""
