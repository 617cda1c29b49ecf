"""Files as format 1 stored them. Never edit or regenerate the samples: people have files just like them."""

from pathlib import Path

import yaml
from PIL import Image

import generator
from generator.load.file_types import DOCUMENT_NAMES
from tests.support import filled, read_back, run, text_of, values, written

SAMPLES = Path(__file__).parent / "1"


def stored(name):
    return yaml.safe_load((SAMPLES / name).read_bytes())


def test_a_game_folder_builds_whole():
    paths = {path.stem: path for path in generator.build(SAMPLES / "marsh")}
    assert set(paths) >= set(DOCUMENT_NAMES["documents"])
    assert "A draft of The Lantern Post" in text_of(paths["rules-sheet"])
    assert all(part in text_of(paths["booklet"]) for part in ("Burning hay", "Bells", "The heron king", "gives back 2"))
    assert "knacks:" in run("pregen", SAMPLES / "marsh").stdout


def test_character_files_fill_whole():
    (path,) = written(run("fill", "schein-truegt", SAMPLES / "pike.yaml"))
    assert read_back(path)[0] | {"portrait": "face.jpg"} == stored("pike.yaml")
    assert read_back(filled("two-bytes", stored("anselm.yaml"))) == [stored("anselm.yaml")]


def test_a_spreadsheet_fills_whole():
    fields = values(*generator.fill("two-bytes", SAMPLES / "anselm.csv"))
    names = ("attributes:sword:1:name", "attributes:heart:base", "gear:1:bonus", "gear:2:name", "level:experienced")
    assert [fields[name] for name in names] == ["Staff", "11", "1", "Rope", "/Yes"]


def test_filled_sheets_read_whole():
    pike, anselm, wren = read_back(*(SAMPLES / f"{name}.pdf" for name in ("pike", "anselm", "wren")))
    with Image.open(pike["portrait"]) as portrait:
        assert portrait.size == (390, 546)
    assert pike | {"portrait": "face.jpg"} == stored("pike.yaml") | {"player": "Ёжик"}
    assert anselm == stored("anselm.yaml")
    assert wren == stored("marsh/characters/wren.yaml") | {"hp": 8}
