"""Words, trees, mentions and chains, as NumPy columns."""
