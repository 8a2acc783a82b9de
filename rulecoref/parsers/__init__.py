"""Raw text to trees, through Stanza or spaCy."""
