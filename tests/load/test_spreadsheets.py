import csv
import datetime
import io
from pathlib import Path

import openpyxl
import pytest

import generator
from generator.load.party.characters import read_characters
from tests.support import ANSELM, GAMES, PIKE, copy_of, edit, run, shipped, values, write

IDS = ["callsign", "real_name", "body", "persona", "mind", "will", "talents"]
RUSSIAN = ["ПОЗЫВНОЙ", "Настоящее имя ", "тело ♣", "Личность", "Разум", "Воля", "Навыки"]
ENGLISH = ["Callsign", "REAL NAME", "Body", "Persona", "Mind", "Will", "Skills"]
ROW = [
    "Щука",
    "Ольга Ершова",
    "1",
    "0",
    "3.0",
    "2",
    "plan-b; Оператор; meditation; Daredevil; Своя в порту: +1d6 с моряками",
]


def loaded(path, game="schein-truegt"):
    problems, game = [], shipped(game)
    characters = read_characters(game, path, problems)
    assert problems == []
    return [game.sheet.as_data(one, game.vocabulary("ru")) for one in characters]


def as_csv(rows, separator=",", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return write("party.csv", out.getvalue().encode(encoding, "ignore"))


def as_xlsx(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save("party.xlsx")
    return Path("party.xlsx")


@pytest.fixture
def pike():
    return loaded(write("pike.yaml", PIKE))


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("headings", [IDS, RUSSIAN, ENGLISH])
def test_csv_as_people_save_it(pike, separator, encoding, headings):
    rows = [["Our party, autumn; second try"], [], ["", *headings, ""], [""] * 9, ["", *ROW, ""], []]
    assert loaded(as_csv(rows, separator, encoding)) == pike


def test_xlsx_with_a_title_empty_rows_and_real_numbers(pike):
    rows = [["Party"], [], RUSSIAN, [], ["Щука", "Ольга Ершова", 1, 0, 3.0, 2, ROW[6].replace("; ", "\n")]]
    assert loaded(as_xlsx(rows, lambda sheet: sheet.merge_cells("A1:G1"))) == pike


def test_a_value_merged_down_belongs_to_every_row():
    rows = [[*IDS, "player"], [*ROW, "Ada"], ["Ёрш", *ROW[1:]]]
    assert [one["player"] for one in loaded(as_xlsx(rows, lambda sheet: sheet.merge_cells("H2:H3")))] == ["Ada", "Ada"]


def test_numbered_columns(pike):
    headings = [*IDS[:6], "Talent 1", "талант 2", "Навык 3", "talents 4", "Talent 5", "talent 5 effect"]
    row = [*ROW[:6], "plan-b", "operator", "meditation", "daredevil", "Своя в порту", "+1d6 с моряками"]
    assert loaded(as_csv([headings, row])) == pike


def test_specialisations_and_columns():
    headings = ["name", "gear"] + [
        f"{stat}{part}" for stat in ANSELM["attributes"] for part in ("", " specializations")
    ]
    row = [
        "Brother Anselm",
        "Staff | 1; Rope",
        2,
        "Staff 1",
        4,
        "Sermons: 3",
        3,
        "Herbs (2)",
        7,
        "Exorcism 3, Vigils +1",
    ]
    expected = loaded(write("one.yaml", ANSELM | {"gear": [{"name": "Staff", "bonus": 1}, "Rope"]}), "two-bytes")
    assert loaded(as_csv([headings, row]), "two-bytes") == expected


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[*IDS, "Temprament"], ROW], ":1:8: unknown column 'Temprament'; did you mean 'Temperament'"),
        ([IDS, [], [*ROW[:3], "x", *ROW[4:]]], ":3:4: 'Щука', attributes: expected a whole number, found 'x'"),
        ([IDS, [*ROW[:3], "1,5", *ROW[4:]]], ":2:4: 'Щука', attributes: expected a whole number"),
        ([IDS, [*ROW, "stray"]], ":2:8: 'stray' is in a column with no heading"),
        ([[*IDS, "Тело"], ROW], ":1:8: column 'Тело' repeats column 3"),
        ([ROW], "no row of headings was found"),
        ([IDS], "the file has no characters"),
    ],
)
@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_problems_give_row_and_column(save, rows, message):
    assert message in run("check", "schein-truegt", save(rows), code=1).stderr


@pytest.mark.parametrize(
    ("value", "message"),
    [(datetime.time(6, 9), "a date or a time"), ("=A1", "a formula with no saved result"), ("#NAME?", "the error")],
)
def test_what_excel_has_converted_is_not_guessed_at(value, message):
    errors = run("check", "schein-truegt", as_xlsx([IDS, [ROW[0], value, *ROW[2:]]]), code=1).stderr
    assert f":2:2: the spreadsheet holds {message}" in errors


def test_an_unclosed_quote_does_not_swallow_rows():
    assert (
        "this row cannot be read"
        in run("check", "schein-truegt", write("p.csv", 'callsign,player\nA,"B\nC,D\n'), code=1).stderr
    )


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_the_starter_reads_back_as_its_example(game, language, suffix, tmp_path):
    run("spreadsheet", game, f"party{suffix}", "--lang", language)
    problems, game = [], shipped(game)
    (character,) = read_characters(game, tmp_path / f"party{suffix}", problems)
    vocabulary = game.vocabulary(language)
    assert (problems, game.sheet.as_data(character, vocabulary)) == (
        [],
        game.sheet.as_data(game.characters[0], vocabulary),
    )
    assert "already exists" in run("spreadsheet", game.id, f"party{suffix}", code=1).stderr


def test_text_never_becomes_a_formula(tmp_path):
    game = copy_of("starter")
    edit(game / "characters/wren.yaml", "Wren Tolley", '"=1+1"')
    edit(game / "character.yaml", "label: Look", 'label: "@Look"')
    run("spreadsheet", game, "party.xlsx")
    run("spreadsheet", game, "party.csv")
    sheet = openpyxl.load_workbook("party.xlsx").active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=1+1", "s")
    cells = [cell for row in csv.reader(io.StringIO((tmp_path / "party.csv").read_text("utf-8-sig"))) for cell in row]
    assert [cell for cell in cells if cell.startswith(("=", "+", "@", "-"))] == ["-1"]
    assert [loaded(tmp_path / name, "starter")[0]["name"] for name in ("party.csv", "party.xlsx")] == ["=1+1"] * 2


def test_a_column_of_ones_own_can_be_ignored(pike):
    assert loaded(as_csv([[*IDS, "# Player"], [*ROW, "brings snacks"]])) == pike


def test_a_game_may_have_its_own_level_and_two_fields_with_one_label():
    game = copy_of("starter")
    edit(game / "character.yaml", "label: Player", "label: Level")
    edit(game / "character.yaml", "label: Look", "label: Satchel")
    edit(game / "characters/wren.yaml", "look:", "player: 3\nlook:")
    run("spreadsheet", game)
    (path,) = generator.fill(game, "party.xlsx")
    assert (values(path)["player"], values(path)["satchel:1:name"]) == ("3", "Spare wick")
