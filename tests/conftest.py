import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from generator import resources
from generator.layout.engine import Engine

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


@pytest.fixture(autouse=True, scope="session")
def shipped_pages_laid_out_once():
    """Many tests fill the same shipped sheets. The pages are WeasyPrint's own, and only their repetition is saved."""
    lay_out, pages = Engine.lay_out, {}

    def remembered(engine, html, styles, **options):
        if options or not any(map(engine.own_style.is_relative_to, (resources.CONTENT, resources.STARTERS))):
            return lay_out(engine, html, styles, **options)
        key = engine.own_style, html, *(css for _, css, _ in engine.stylesheets(styles))
        pages[key] = pages.pop(key, None) or lay_out(engine, html, styles)
        if len(pages) > 80:
            del pages[next(iter(pages))]
        return pages[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Engine, "lay_out", remembered)
        yield
