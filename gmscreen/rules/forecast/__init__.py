"""Plays a fight out many times with the real rules, to say how it is likely to go."""
