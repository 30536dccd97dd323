"""Private. What can be worked out about a game: solver, coach, deal picking and review."""
