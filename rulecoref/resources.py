"""Where the shipped grammars, relations and packs are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel holds them inside the package, and a checkout beside it.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent
GRAMMARS = DATA / "grammars"
LANGUAGES = DATA / "languages"
