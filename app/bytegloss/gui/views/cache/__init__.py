"""A sharded cache: its map and its entries, and the three ways to find a collision."""
