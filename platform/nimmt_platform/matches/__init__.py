"""Matches, from plan to stored result and replay."""
