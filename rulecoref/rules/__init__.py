"""The rule language: parse, type-check, plan and run."""
