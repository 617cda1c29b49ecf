"""The examples in the docs are run as they stand."""

import glob
import re
import shlex
import shutil
from pathlib import Path

import pytest

import generator
from tests.support import HEADER, ROOT, copy_of, page_texts, run, small_game, squeezed, text_of, write

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    """Each with its language, and the paragraph before it."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return [
        (kind, code, before) for before, kind, code in re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)```", text, re.DOTALL)
    ]


def run_shell(code):
    for line in (line for line in code.splitlines() if re.match(r"dicepress (?!app\b)", line)):
        command, _, target = line.partition(" > ")
        words = shlex.split(command, comments=True)[1:]
        result = run(*(name for word in words for name in (glob.glob(word) if "*" in word else [word])))  # noqa: PTH207
        assert "warning" not in result.stderr
        if target:
            write(target, result.stdout)


def follow(page):
    for kind, code, before in examples(page):
        if kind == "sh":
            run_shell(code)
        else:
            path = Path(re.search(r"`(.+)`:$", before)[1])
            write(path, (path.read_text(encoding="utf-8") if before.startswith("Add to") else "") + code)


@pytest.mark.slow
def test_the_readme():
    follow("README.md")
    assert Path("output/two-bytes/en/kit.pdf").is_file()
    assert generator.check("my-game") == []


def test_the_tutorial():
    follow("docs/tutorial.md")
    assert squeezed("Assign 3, 2, 1 to your traits. You start with 5 feathers") in squeezed(
        text_of("output/crows/en/rules-sheet.pdf")
    )
    assert len(page_texts("output/crows/en/kit.pdf")) > 12


def test_the_pages_on_books():
    follow("docs/manuscripts.md")
    follow("docs/books.md")
    assert "Duels(p.2)" in squeezed(text_of("output/salt/en/booklet.pdf"))
    assert Path("output/salt/en/cover.pdf").is_file()


def test_the_page_on_adventures():
    follow("docs/adventures.md")
    text = squeezed(text_of("output/two-bytes/en/kit.pdf"))
    assert all(
        squeezed(part) in text
        for part in ("0:10–0:25", "HANDOUT 1", "Nobody to look under", "It rings only under water")
    )


@pytest.mark.slow
def test_preparing_an_evening():
    follow("docs/evening.md")
    assert generator.check("schein-truegt", "returned.yaml") == []
    assert Path("returned.yaml").read_text(encoding="utf-8").count("callsign:") == 3


def test_the_page_on_spreadsheets():
    follow("docs/spreadsheets.md")
    assert len(list(Path("output/schein-truegt/en/characters").glob("*.pdf"))) == 1


def write_examples(page, game):
    """Each example that names its file in a first comment. Yields where the page's section ends."""
    for section in re.split(r"(?m)^## ", (ROOT / "docs" / page).read_text(encoding="utf-8")):
        found = re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", section)
        for name, code in found:
            earlier = (game / name).read_text(encoding="utf-8") if name == "game.yaml" else ""
            write(game / name, earlier + code)
        if found:
            yield


def test_the_format_reference():
    game = small_game()
    for page in ("dice.md", "fields.md", "characters.md", "format.md", "decks.md"):
        for _ in write_examples(page, game):
            assert generator.check(game) == []
    paths = {path.stem: path for path in generator.build(game)}
    assert "folio" not in paths
    assert text_of(paths["deck-items"]).count("Dagger") == 4
    assert all(part in text_of(paths["rulebook"]) for part in ("Burning hay", "A door opens"))


@pytest.mark.parametrize("page", ["layout.md", "pregen.md", "recipes.md"])
def test_the_pages_on_sheets(page):
    game = small_game()
    for _ in write_examples(page, game):
        assert generator.check(game, write("party.yaml", run("pregen", game, "-n", 9, "--seed", 1).stdout)) == []
        assert generator.build(game, only="character-sheet")
        if page == "recipes.md":
            shutil.rmtree(game / "sheets", ignore_errors=True)


def test_theming():
    theme, css, template, labels = (code for _, code, _ in examples("docs/theming.md") + examples("docs/languages.md"))
    game = copy_of("starter")
    settings = (game / "game.yaml").read_text(encoding="utf-8")
    write(
        game / "game.yaml", HEADER.replace("[en]", "[de, en]") + theme + labels + settings[settings.index("numbers:") :]
    )
    write(game / "templates/theme.css", css)
    write(game / "templates/rules-sheet.html", template)
    with pytest.warns(UserWarning, match="printed in English"):
        text = squeezed(text_of(generator.build(game, only=["rules-sheet", "character-sheet"], lang="de")[0]))
    assert all(part in text for part in ("SPIELHILFE", "HITPOINTS", "AplaytestdraftofNightFerry"))


def test_the_python_api(capsys):
    ((_, code, _),) = examples("docs/python.md")
    exec(code, {})
    assert capsys.readouterr().out.startswith("2 'Rat': attributes total 3, 5, 5, 9")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\(([^)#]*)(?:#([^)]+))?\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
