"""Trains the champion from nothing, by self-play: `python -m nimmt_champion.training`."""
