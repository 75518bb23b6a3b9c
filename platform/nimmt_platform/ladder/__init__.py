"""Each ladder's totals, ratings and leaderboard."""
