"""The Explain view: one field at a time, with its bytes, its value worked out, and what decided it."""
