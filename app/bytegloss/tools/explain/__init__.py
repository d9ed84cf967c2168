"""Explaining a file step by step, and the handouts and worksheets that are made of those steps."""
