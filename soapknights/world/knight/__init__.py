"""The soap knight. He needs only the Course, so the autopilot can rehearse him on his own."""
