"""Coreference resolution from rules, with no annotated data."""
