"""Competitions, who may see and enter them, and their ladders."""
