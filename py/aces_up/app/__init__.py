"""Private. The game as the page sees it: one message handler, its session and its views."""
