"""A simulated table with no strips, where people put cards as a rulebook tells them to."""
