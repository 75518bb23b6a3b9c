"""Measurements of speed, memory and statistical quality. `make bench` runs them."""
