"""Choosing what to play, running each job, and storing its result."""
