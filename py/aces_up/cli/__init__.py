"""Private. The `aces-up` command: its commands, flags and JSON keys are the public part."""
