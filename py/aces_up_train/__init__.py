"""Private. The tools that make the coach's weights, the starter deals and the daily schedule."""
