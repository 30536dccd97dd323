"""Private. The commands of build.py, and what tests and benchmarks need to drive a browser."""
