"""Searching a bot's parameters: their ranges, the optimiser, and the progress that is saved."""
