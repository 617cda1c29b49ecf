import inspect
from pathlib import Path

import pytest

import generator
from generator.cli import cli
from generator.load.file_types import DOCUMENT_NAMES
from tests.support import ROOT, run, small_game, written

RELEASED_FLAGS = {
    "build": "--only --out --lang --paper --ink-saver --bleed --png --players --force",
    "fill": "--who --flat --out --lang --paper --ink-saver --force",
    "kit": "--who --players --seed --out --lang --paper --ink-saver --force",
    "check": "--json",
    "pregen": "--to --force -n --seed --npc --lang",
    "read": "--to --force --game --out",
    "spreadsheet": "--lang --force",
    "new": "--from",
    "preview": "--port --lang --paper --ink-saver",
    "odds": "--lang",
    "schema": "--game",
    "list": "",
}


def test_released_commands_flags_and_names_stay_and_are_documented():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    for name, flags in RELEASED_FLAGS.items():
        present = {flag for parameter in cli.commands[name].params for flag in parameter.opts if flag.startswith("-")}
        assert present >= set(flags.split())
        assert [flag for flag in (name, *present) if f"`{flag}" not in manual] == []
    assert set(generator.__all__) >= {"InputError", "Problem", "build", "check", "fill"}
    assert set(inspect.signature(generator.build).parameters) >= {"out", "only", "lang", "paper", "ink_saver"}
    assert set(inspect.signature(generator.fill).parameters) >= {"out", "lang", "paper", "ink_saver", "flat"}


@pytest.mark.parametrize(
    "arguments", [["build", "--only", "poster"], ["build", "--paper", "a5"], ["pregen"], ["print"]]
)
def test_wrong_usage_exits_with_2(arguments):
    assert "Usage:" in run(*arguments, code=2).stderr


def test_wrong_input_exits_with_1_and_a_remedy():
    assert "did you mean 'two-bytes'?" in run("build", "two-bites", code=1).stderr
    assert "has no language 'de'" in run("build", "two-bytes", "--lang", "de", code=1).stderr
    assert "has no content for talent-cards" in run("build", "two-bytes", "--only", "talent-cards", code=1).stderr
    assert "this game has no characters" in run("kit", small_game(), code=1).stderr
    assert generator.check("ferry", "anyone.yaml")[0].message == "this game has no characters"


def test_one_broken_game_does_not_stop_another():
    result = run("build", small_game(folder="broken", rules="["), small_game(), "--only", "rules-sheet", code=1)
    assert result.stdout == "output/ferry/en/rules-sheet.pdf: 1 page, 13.5 pt\n"


def test_a_new_game_builds_every_document_from_its_own_folder(monkeypatch):
    run("new", "my game")
    monkeypatch.chdir("my game")
    result = run("build")
    names = [name for name in DOCUMENT_NAMES["documents"] if name not in ("deck", "adventure")]
    names += ["adventure-dead-letter", "adventure-dead-letter-handouts"]
    assert written(result) == [Path(f"output/my game/en/{name}.pdf") for name in names]
    assert result.stderr == ""


def test_list():
    assert "two-bytes: Два байта / Two Bytes (ru, en)" in run("list").stdout
