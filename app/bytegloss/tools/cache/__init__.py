"""Collisions in a kernel cache: looking a request up, comparing two caches, and making one on purpose."""
