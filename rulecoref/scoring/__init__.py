"""Metrics, mention matching and significance."""
