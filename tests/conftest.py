import gc
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["DICEPRESS_LANG"] = "en"  # whatever the machine speaks; the processes that tests start inherit it
gc.set_threshold(100_000)  # as the command does; layout is slower with frequent sweeps
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
