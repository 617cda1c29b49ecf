from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

import generator
from tests.support import MM, copy_of, ink, letters, page_texts, run, small_game, squeezed, text_of, write


def deck(*options, **keys):
    game = small_game(decks=[{"id": "d", **keys}])
    run("build", game, "--only", "deck", *options)
    return Path("output/ferry/en/deck-d.pdf")


def found(path, page, words):
    """Gives the middle of the words in millimetres, and their height."""
    with pypdfium2.PdfDocument(path) as document:
        text = document[page].get_textpage()
        text.count_rects(*text.search(words).get_next())
        left, bottom, right, top = text.get_rect(0)
    return (left + right) / 2 / MM, (top + bottom) / 2 / MM, top - bottom


@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ("poker", (744, 1039)),
        ("bridge", (673, 1051)),
        ("tarot", (827, 1417)),
        ("mini", (520, 803)),
        ([20, 15], (236, 177)),
        ("180 x 120", (2126, 1417)),
    ],
)
def test_each_card_is_an_image_of_its_size(size, pixels):
    path = deck("--png", size=size, cards=["Rope", {"name": "Oar", "stats": "d6", "boxes": 2, "copies": 2}], blanks=0)
    images = [Image.open(file).convert("L") for file in sorted(path.parent.glob("deck-d-card-*.png"))]
    assert [image.size for image in images] == [pixels] * 2
    assert all(ink(image) > 0.004 for image in images)
    assert text_of(path).count("Oar") == 2
    assert min(size for size, _ in letters(path)) >= 6
    assert min(margin for _, margin in letters(path)) >= 6 * MM


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_backs_lie_behind_their_fronts(paper):
    path = deck("--paper", paper, cards=[{"text": f"Front{n}", "back": f"Back{n}"} for n in range(5)], blanks=0)
    width = PdfReader(path).pages[0].mediabox.width / MM
    for number in range(5):
        (x, y, _), (x_behind, y_behind, _) = found(path, 0, f"Front{number}"), found(path, 1, f"Back{number}")
        assert x == pytest.approx(width - x_behind, abs=0.5)
        assert y == pytest.approx(y_behind, abs=6)


def test_a_long_card_shrinks_alone_and_an_endless_one_is_named():
    short = {"name": "Short", "text": "Hello there."}
    alone = found(deck(cards=[short]), 0, "Hello")[2]
    path = deck(cards=[short, {"name": "Long", "text": "Hullo there. " + "The tide comes in. " * 36}])
    assert found(path, 0, "Hello")[2] == pytest.approx(alone)
    assert found(path, 0, "Hullo")[2] < 0.8 * alone
    game = small_game(decks=[{"id": "d", "cards": [short, {"name": "Long", "text": "The tide comes in. " * 300}]}])
    assert "decks.yaml:5:5" in (error := run("build", game, "--only", "deck", code=1).stderr)
    assert "card 'Long'" in error


def test_every_source_makes_cards():
    game = copy_of("starter")
    write(game / "arms.csv", "Название;Урон;Текст;Копии;# ours\nМеч;d8;**Тяжёлый** <b>;2;dropped\n".encode("cp1251"))
    write(
        game / "decks.yaml", [{"id": "d", "from": ["talents", "table.letters", "characters", "arms.csv"], "kit": True}]
    )
    text = squeezed(text_of(*generator.build(game, only="deck")))
    assert all(squeezed(part) in text for part in ("Owl eyes", "Wren Tolley", "Bittern call", "Урон d8", "Тяжёлый <b>"))
    assert text.count("Меч") == 2
    assert "brother" not in text  # her secret
    assert "dropped" not in text
    run("kit", game, "--players", 1)
    pages = page_texts("output/my-starter/en/kit.pdf")
    assert pages[1 + next(number for number, page in enumerate(pages) if "Меч" in page)] == ""


def test_large_tiles_take_their_cells_and_never_overlap():
    cards = [{"name": f"T{n}x", "span": span} for n, span in enumerate([[2, 1], [1, 2], [1, 1], [2, 2]] * 12)]
    path = deck(size="tile", cards=cards)
    assert len(page_texts(path)) == 2
    assert all(text_of(path).count(card["name"]) == 1 for card in cards)


def test_a_deck_can_take_the_place_of_the_talent_cards():
    game = copy_of("starter")
    write(game / "decks.yaml", [{"id": "talent-cards", "from": "talents", "size": "mini", "copies": 2}])
    (path,) = generator.build(game, only="talent-cards")
    assert (path.name, text_of(path).count("Owl eyes")) == ("talent-cards.pdf", 2)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"size": "pocker", "cards": ["A"]}, "not-a-size"),
        ({"size": [5, 5], "cards": ["A"]}, "not-a-size"),
        ({"cards": [{"name": "A", "span": [4, 4]}]}, "not-a-size"),
        ({"from": "table.nothing"}, "unknown-name"),
        ({"from": "../cards.csv"}, "outside-folder"),
        ({"cards": [{"name": "A", "picture": "a.png"}]}, "no-such-picture"),
        ({}, "no-cards"),
    ],
)
def test_faults(keys, code):
    assert [problem.code for problem in generator.check(small_game(decks=[{"id": "d", **keys}]))] == [code]
