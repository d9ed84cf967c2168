"""What differs between two files: by field where they share a format, and else by bytes."""
