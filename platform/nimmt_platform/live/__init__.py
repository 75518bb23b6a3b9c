"""Live tables: people play against bots and each other, a move at a time."""
