"""Private. Every sentence that the page shows or speaks, apart from errors in input."""
