"""Find, validate, extend and compile language packs."""
