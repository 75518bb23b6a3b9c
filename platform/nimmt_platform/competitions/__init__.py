"""Competitions: their settings, and who may see and enter them."""
