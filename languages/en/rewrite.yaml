# How pronouns are rewritten.
