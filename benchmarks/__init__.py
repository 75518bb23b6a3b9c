"""Measurements of speed, memory and statistical quality. `make bench` runs them."""

import sys
from pathlib import Path

# Benchmarks start sites and talk to them with the tests' own tools.
sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
