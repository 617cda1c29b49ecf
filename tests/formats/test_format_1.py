"""Files as format 1 stored them. Never edit or regenerate the samples: people have files just like them.

`games/` holds the shipped games as they then were, which is what a copy made for house rules still is.
"""

from pathlib import Path

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

import generator
from generator import resources
from tests.support import GAMES, filled, read_back, run, size_mm, squeezed, text_of, values, written

SAMPLES = Path(__file__).parent / "1"
RELEASED_DOCUMENTS = {
    "rules-sheet",
    "rulebook",
    "table-card",
    "character-sheet",
    "booklet",
    "booklet-print",
    "folio",
    "player-cards",
    "talent-cards",
    "gm-sheet",
}


@pytest.fixture(autouse=True)
def with_the_games_as_released(monkeypatch):
    monkeypatch.setattr(resources, "CONTENT", SAMPLES / "games")


def stored(name):
    return yaml.safe_load((SAMPLES / name).read_bytes())


def test_a_game_folder_builds_whole():
    paths = {path.stem: path for path in generator.build(SAMPLES / "marsh")}
    assert set(paths) >= RELEASED_DOCUMENTS
    assert "A draft of The Lantern Post" in text_of(paths["rules-sheet"])
    assert all(part in text_of(paths["booklet"]) for part in ("Burning hay", "Bells", "The heron king", "gives back 2"))
    assert "knacks:" in run("pregen", SAMPLES / "marsh").stdout


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_copy_of_a_shipped_game_builds_whole(game):
    result = run("build", SAMPLES / "games" / game, "--lang", "ru")
    assert result.stderr == ""
    assert {path.stem for path in written(result)} >= RELEASED_DOCUMENTS - {"talent-cards"}


def test_character_files_fill_whole():
    (path,) = written(run("fill", "schein-truegt", SAMPLES / "pike.yaml"))
    assert read_back(path)[0] | {"portrait": "face.jpg"} == stored("pike.yaml")
    assert read_back(filled("two-bytes", stored("anselm.yaml"))) == [stored("anselm.yaml")]


def test_a_spreadsheet_fills_whole():
    fields = values(*generator.fill("two-bytes", SAMPLES / "anselm.csv"))
    names = ("attributes:sword:1:name", "attributes:heart:base", "gear:1:bonus", "gear:2:name", "level:experienced")
    assert [fields[name] for name in names] == ["Staff", "11", "1", "Rope", "/Yes"]


def test_a_sheet_whose_pages_are_stamped_reads_whole():
    result = run("read", SAMPLES / "stamped.pdf")
    assert (yaml.safe_load(result.stdout), result.stderr) == (
        [stored("anselm.yaml") | {"notes": "слово " * 399 + "слово"}],
        "",
    )


def test_filled_sheets_read_whole():
    pike, anselm, wren = read_back(*(SAMPLES / f"{name}.pdf" for name in ("pike", "anselm", "wren")))
    with Image.open(pike["portrait"]) as portrait:
        assert portrait.size == (390, 546)
    assert pike | {"portrait": "face.jpg"} == stored("pike.yaml") | {"player": "Ёжик"}
    assert anselm == stored("anselm.yaml")
    assert wren == stored("marsh/characters/wren.yaml") | {"hp": 8}


@pytest.mark.parametrize("name", ["crews", "old-school", "aspects"])
def test_games_with_playbooks_formulas_and_marks_open_whole(name):
    game, party = SAMPLES / "families" / name, stored(f"families/{name}.yaml")
    for suffix in ("yaml", "csv"):
        assert generator.check(game, SAMPLES / f"families/{name}.{suffix}") == []
    assert (
        read_back(SAMPLES / f"families/{name}.pdf")
        == read_back(SAMPLES / f"families/{name}.pdf", "--game", game)
        == party
    )


def test_a_manuscript_prints_whole():
    (path,) = generator.build(SAMPLES / "manuscript.md", only="booklet")
    text = squeezed(text_of(path))
    assert size_mm(PdfReader(path).pages[0]) == (152, 229)
    assert all(part in text for part in ("TheHarbourWorkshop", "Duels(p.", "DrownedMan", "Oncecalledgrit", "Fear,"))
    assert not set(text) & set("{}[]:^|")


def test_released_characters_still_suit_todays_games(monkeypatch):
    monkeypatch.undo()
    files = {"schein-truegt": ["pike.yaml", "pike.pdf"], "two-bytes": ["anselm.yaml", "anselm.csv", "anselm.pdf"]}
    for game, names in files.items():
        for path in (*(SAMPLES / name for name in names), *(SAMPLES / "games" / game).glob("characters/*")):
            assert generator.check(game, path) == []
