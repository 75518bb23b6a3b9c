"""How often a rating's 95% interval holds the long-run rating, in really played games."""

from statistics import fmean

from benchmarks.report import report
from support.intervals import held_in_round_robins

# Seats, deals a game or None for games to 66, and round robins.
CASES = [(4, None, 30), (4, 1, 60), (2, 1, 30), (7, 1, 60)]

if __name__ == "__main__":
    for seats, deals, rounds in CASES:
        held = held_in_round_robins(seats, deals, rounds)
        what = f"{seats} seats, {'one deal' if deals else 'to 66'}, {len(held)} intervals"
        report(what, f"{fmean(held):.1%}", "92 to 98%", 0.92 <= fmean(held) <= 0.98)
