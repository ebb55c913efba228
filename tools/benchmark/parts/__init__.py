"""The parts of the benchmark. Each module here is found by itself."""
