"""Each ladder's ratings and its leaderboard."""
