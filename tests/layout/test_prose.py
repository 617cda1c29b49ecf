import html
import re
import textwrap

import pytest
from PIL import Image
from pypdf import PdfReader

import generator
from generator.model import markdown
from generator.model.source import Scalar
from generator.pages.prose import Typesetter
from tests.support import PIKE, filled, font_names, read_back, shipped, small_game, squeezed, text_of, write

AS_TYPED = [
    "<b>bold</b> <script>",
    "{{ x }} {% if y %}",
    "6&6 &amp; &#65;",
    "1\\2 and \\\\server",
    "$5 and US$1.50",
    "wide\u2003gap",
    "2*3*4, 2d6*10 or 3d6*5, (1+2)*3*(4), 2**3**4",
    "2 * 3 * 4",
    "roll 2d6 *10 or 3d6 *5",
    "snake_case_name and ______ blanks",
    "> 7 succeeds",
    "+ 2 to hit",
    "[6] and [1](2)",
]


def as_html(source, game="schein-truegt"):
    return "".join(Typesetter(shipped(game), "en").parts(Scalar(source))).strip()


@pytest.mark.parametrize("source", AS_TYPED)
def test_dice_and_arithmetic_never_become_markup(source):
    assert html.unescape(re.fullmatch(r"<p>([^<]*)</p>", as_html(source))[1]) == source


def test_markdown_and_numbers_still_work():
    assert (
        as_html("**$stress.start** of *$stress.max*, \\$a.b, $die.6")
        == "<p><strong>6</strong> of <em>9</em>, $a.b, ⚅</p>"
    )
    assert as_html("take *2 dice* and **+1**d6") == "<p>take <em>2 dice</em> and <strong>+1</strong>d6</p>"


def test_a_link_cannot_become_a_field_or_open_a_file():
    assert "<a" not in as_html("[a](field:x) [b](file:///notes.txt) [c](javascript:x)")


def test_a_games_own_terms_break_where_it_says():
    assert Typesetter(shipped("schein-truegt"), "ru").plain("Флешбэки") == "Флеш\xadбэки"


def test_awkward_text_reaches_the_page_as_typed():
    rules = [{"id": "a", "title": "<i>no</i> {{ 7 }}", "text": "\n\n".join(AS_TYPED)}]
    (path,) = generator.build(small_game(rules=rules), only="rules-sheet")
    printed = squeezed(text_of(path))
    assert [source for source in ["<i>no</i> {{ 7 }}", *AS_TYPED] if squeezed(source) not in printed] == []


@pytest.mark.parametrize("name", ["no", "007", "6:9", "1e3", "<b>**x**</b> (1\\2)"])
def test_a_name_is_never_taken_for_anything_else(name):
    source = write("one.yaml", PIKE).read_text(encoding="utf-8").replace("Щука", name)
    assert read_back(filled("schein-truegt", source))[0]["callsign"] == name


@pytest.mark.parametrize(("typed", "printed"), [("6 4 1", "6 4 1"), ("1 1 1", "1 2 3"), ("3 4 5", "3 4 5")])
def test_a_list_keeps_the_numbers_that_were_typed(typed, printed):
    source = "".join(f"{number}. Step\n" for number in typed.split())
    assert re.findall(r'data-step="(\d)"', as_html(source)) == printed.split()


def test_a_cell_that_markdown_would_drop_is_a_problem():
    game = small_game(rules="- id: a\n  title: A\n  text: |\n    a | b\n    --|--\n    1 | 2 \\| 3\n    1 | 2 | 3\n")
    (problem,) = generator.check(game)
    assert (problem.line, problem.message) == (7, "this row has 3 cells where 2 are expected")


def test_a_picture_with_a_space_in_its_name_italics_in_a_table_and_a_sign_of_ones_own():
    roll = "rolls: [{id: r, title: R, outcomes: [{id: a, name: Hit, sign: ≤ skill}], pools: [{label: L, dice: d20}]}]"
    game = small_game(
        roll, rules=[{"id": "a", "title": "A", "text": "![Map](wreck map.png)\n\n$roll.r\n\na|b\n-|-\n*x*|y"}]
    )
    Image.new("RGB", (40, 40), "blue").save(game / "wreck map.png")
    (path,) = generator.build(game, only="rules-sheet")
    assert len(PdfReader(path).pages[0].images) == 1
    assert "≤skill" in squeezed(text_of(path))
    assert "PT-Serif-Italic" in font_names(path)


def test_prose_is_parsed_once_for_the_checks_and_all_documents(monkeypatch):
    parse, parsed = markdown.parse, []
    monkeypatch.setattr(
        markdown, "parse", lambda source, *rest, **more: (parsed.append(source), parse(source, *rest, **more))[1]
    )
    parse_line = markdown.parse_line
    monkeypatch.setattr(markdown, "parse_line", lambda line: (parsed.append(line.content), parse_line(line)))
    generator.build(small_game("numbers: {fare: 2}", rules=[{"id": "a", "title": "A", "text": "Pay $numbers.fare*3."}]))
    assert parsed.count("Pay $numbers.fare*3.") == parsed.count("Pay 2*3.") == 1
    assert "Pay 2*3." in text_of("output/ferry/en/booklet.pdf")


def test_each_problem_in_prose_has_its_own_line():
    text = "See $a.b here.\n\nAnd $a.b again.\n\n> a | b\n> --|--\n> x | y | z\n\n- ![Map](map.png)"
    game = small_game(rules="- id: a\n  title: A\n  text: |\n" + textwrap.indent(text, "    "))
    found = [(problem.line, problem.column, problem.code) for problem in generator.check(game)]
    assert found == [
        (4, 9, "unknown-reference"),
        (6, 9, "unknown-reference"),
        (10, 7, "row-length"),
        (12, 7, "no-such-picture"),
    ]


@pytest.mark.parametrize("indent", [0, 3, 9])
def test_a_block_is_drawn_however_it_is_indented(indent):
    text = f"1. Roll.\n{' ' * indent}$table.t\n2. Read."
    game = small_game(
        rules=[{"id": "a", "title": "A", "text": text}], tables=[{"id": "t", "title": "T", "rows": ["Fog"]}]
    )
    (path,) = generator.build(game, only="rules-sheet")
    assert re.findall("Roll|Fog|Read", text_of(path)) == ["Roll", "Fog", "Read"]
