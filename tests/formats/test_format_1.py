"""Files as format 1 stored them. Never edit or regenerate the samples: people have files just like them.

`games/` holds the shipped games as they then were, which is what a copy made for house rules still is.
"""

import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

import generator
from generator import resources
from generator.faces import DrawnFace, drawn_style
from generator.load.games import load_game
from generator.press.own_sheet.editing import SheetEditor
from generator.press.roster.files import PartyFolder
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


def test_decks_and_adventures_print_whole():
    game = SAMPLES / "evening/ferry"
    texts = {path.stem: text_of(path) for path in generator.build(game, only=["deck", "adventure"])}
    assert texts["deck-items"].count("Dagger") == 4
    assert "Two crows" in texts["deck-omens"]
    assert "The Dead Letter" in texts["adventure-dead-letter"]
    assert generator.check(game, SAMPLES / "evening/mill.md") == []


def test_the_apps_party_and_a_sheet_with_a_drawn_face_read_whole():
    game, (file,) = SAMPLES / "evening/ferry", (SAMPLES / "evening/party").iterdir()
    (seat,) = PartyFolder(load_game(game, []), "en", SAMPLES, file.parent).seats()
    assert (seat.origin, seat.is_untouched, seat.problems) == ("generated", True, [])
    assert read_back(SAMPLES / "evening/faced.pdf", "--game", game) == [stored(file)[0] | {"hp": 8}]


@pytest.mark.parametrize(
    ("style", "face", "parts"),
    [
        ("open-peeps", "face woman tied stern 12", "bun2 none none serious"),
        ("open-peeps", "face 7", "longCurly none none serious"),
        ("notionists", "face woman tied stern 12", "39 01 none none 13 02 05 02 14"),
        ("notionists", "face 7", "10 01 none none 23 02 05 03 18"),
    ],
)
def test_a_stored_face_keeps_its_looks(style, face, parts):
    assert " ".join(DrawnFace(face, drawn_style(style)).variants.values()).replace("variant", "") == parts


def test_games_on_artwork_open_whole():
    folder, scores = SAMPLES / "artwork", {"oar": {"base": 4, "bonus": -3}, "lamp": {"base": 15, "bonus": 2}}
    (again,) = generator.fill(folder / "placed", folder / "placed.yaml")
    for path in (folder / "placed.pdf", again):
        assert read_back(path, "--game", folder / "placed") == [
            stored("artwork/placed.yaml")[0] | {"scores": scores, "wounds": 0}
        ]
    assert read_back(folder / "typed.pdf", "--game", folder / "taken") == [{"player": "Anna", "name": "Ёжик"}]


def test_the_boxes_that_the_app_left_unprinted_come_back():
    folder = shutil.copytree(SAMPLES / "artwork/edited", Path("edited").resolve())
    editor = SheetEditor(load_game(folder, []), "en")
    assert list(editor.boxes()) == ["name", "box-k3x9a1"]
    editor.print_only([1, 2], "whole")
    editor.save()
    assert SheetEditor(load_game(folder, []), "en").boxes()["notes"].places == [(10, 30, 60, 24, 2)]
