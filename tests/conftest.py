import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    """Compiled packs of the tests stay out of the user's own cache."""
    os.environ["RULECOREF_CACHE"] = str(tmp_path_factory.mktemp("cache"))
