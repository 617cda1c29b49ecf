import json
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import generator
from tests.support import HEADER, copy_of, edit, run, small_game, text_of, write
from tests.web.serving import browsing, fetch, running


@pytest.fixture
def game(in_scratch_folder):
    edit((folder := copy_of("starter")) / "game.yaml", "languages: [en]", "languages: [en, ru]")
    return folder


def state(url, query=""):
    return json.loads(fetch(url, f"/state?{query}")[1])


def after(url, before, query=""):
    """The state once its pages or its problems have changed."""
    for _ in range(6):
        now = state(url, f"{query}&seen={before['version']}")
        if (now["pictures"], now["problems"]) != (before["pictures"], before["problems"]):
            return now
        before = now
    raise AssertionError("nothing changed")


def words_in(url, path):
    return text_of(fetch(url, path)[1])


def test_it_serves_the_real_pdf_and_nothing_else(game):
    with running("preview", game) as url:
        assert url.startswith("http://127.0.0.1:")
        now = state(url, "document=rulebook")
        built = generator.build(game, only="rulebook", lang="en")[0]
        assert fetch(url, f"/pages/{now['pdf']}.pdf") == (200, built.read_bytes())
        for path in (
            "/game.yaml",
            "/../base.html",
            "/pages/../rules.yaml",
            "/pages/00.pdf",
            f"/pages/{now['pdf']}-9.png",
        ):
            assert fetch(url, path)[0] == 404
        for host in ("example.test", f"example.test:{urlsplit(url).port}", "127.0.0.1"):
            assert fetch(url, "/state", Host=host)[0] == 403


def test_styles_a_replaced_folder_and_later_saves_are_all_followed():
    game = small_game()
    shutil.copytree(game, "backup")
    edit("backup/rules.yaml", "Pay", "Rob")
    with running("preview", game) as url:
        now = state(url)
        write(game / "templates/theme.css", "h2 { color: red }")
        now = after(url, now)
        game.rename("old")
        Path("backup").rename(game)
        while "Rob" not in words_in(url, f"/pages/{now['pdf']}.pdf"):
            now = after(url, now)
        edit(game / "rules.yaml", "Rob", "Tip")
        after(url, now)
        assert "Tip the ferryman" in words_in(url, "/documents/en/rules-sheet.pdf")


def test_it_says_what_build_would():
    assert "did you mean 'en'" in run("preview", small_game(), "--lang", "eng", code=1).stderr
    with running("preview", write("bare/game.yaml", HEADER).parent) as url:
        assert "nothing to print yet" in state(url)["problems"][0]["text"]


def test_another_document_that_stops_fitting_is_mentioned():
    game = small_game()
    with running("preview", game) as url:
        now = state(url, query := "document=booklet&others")
        edit(game / "rules.yaml", "Pay the ferryman.", "Pay the ferryman. " * 1300)
        while not now["problems"]:
            now = after(url, now, query)
        assert "rules-sheet (en) does not fit" in now["problems"][0]["text"]
        assert not now["stale"]


def test_a_long_book_shows_the_changed_pages_first_and_then_the_whole():
    book = write(
        "book.md",
        "".join(f"## Part {number}\n\n{'The tide comes in. ' * 70}\n\nEnd{number}\n\n" for number in range(40)),
    )
    with running("preview", book) as url:
        before = state(url)
        edit(book, "End20", "Changed")
        draft = after(url, before)
        kept = set(draft["pictures"]) & set(before["pictures"])
        assert 1 <= len(draft["draft"]) <= 3
        assert len(kept) >= before["pages"] - 3
        assert "Changed" in words_in(url, draft["draft"][0].rpartition("-")[0] + ".pdf")
        whole = after(url, draft)
        assert whole["draft"] == []
        assert fetch(url, f"/pages/{whole['pdf']}.pdf")[1] == generator.build(book, only="booklet")[0].read_bytes()

        edit(book, "End30", "See [the map](#nowhere).")
        now = after(url, whole)
        assert "See the map" in words_in(url, now["draft"][0].rpartition("-")[0] + ".pdf")
        while not now["problems"]:
            now = after(url, now)
        assert "leads nowhere" in now["problems"][0]["text"]


def test_in_half_a_screen_by_keyboard(game):
    with running("preview", game) as url, browsing() as page:
        page.goto(url)
        pages, status, problems = page.locator("#pages img"), page.locator("#status"), page.locator("#problems li")
        expect(status).to_contain_text("% full")
        page.locator("#pages").press("End")
        page.wait_for_function("() => document.querySelector('#pages').scrollTop > 100")
        asked = []
        page.on("request", lambda request: "/state" in request.url and asked.append(request.url))
        page.locator("#document").press("ArrowDown")
        page.keyboard.press("ArrowDown")
        expect(pages).to_have_count(2)
        assert page.locator("#document option:checked").inner_text() == "Table card"
        assert not any("rulebook" in address for address in asked)
        assert page.evaluate("pages.scrollTop") == 0

        page.select_option("#language", "ru")
        answer = page.request.get(url.rstrip("/") + page.get_attribute("#pdf", "href"))
        assert "ТАБЛИЦЫ НА СТОЛ" in text_of(answer.body())
        assert "table-card.pdf" in answer.headers["content-disposition"]
        expect(status).to_contain_text(" pt")
        page.select_option("#zoom", "200")
        assert page.evaluate("pages.scrollWidth") > 2000
        page.evaluate("pages.scrollTop = 400")

        first = pages.first.get_attribute("src")
        edit(game / "tables.yaml", "Steady rain", "Frogs")
        expect(status).to_have_text("Drawing…")
        expect(pages.first).not_to_have_attribute("src", first)
        assert (page.evaluate("pages.scrollTop"), page.input_value("#language")) == (400, "ru")

        good = pages.first.get_attribute("src")
        edit(game / "tables.yaml", "5-6: Frogs", "<b>: Frogs")
        line = (game / "tables.yaml").read_text(encoding="utf-8").split("<b>")[0].count("\n") + 1
        expect(problems).to_contain_text([f"tables.yaml:{line}:5: '<b>' is not a roll"])
        expect(problems.first).to_be_in_viewport()
        above, below = page.locator("#pages").bounding_box(), page.locator("#problems").bounding_box()
        assert above["y"] + above["height"] <= below["y"] + 1
        assert pages.first.get_attribute("src") == good
        edit(game / "tables.yaml", "<b>", "5-6")
        expect(problems).to_have_count(0)


def test_the_pages_stay_or_come_back_over_a_restart():
    game, whole = (
        small_game(),
        "() => document.images.length && [...document.images].every((image) => image.naturalWidth)",
    )
    with browsing() as page:
        page.route("**/*.png", lambda route: route.abort())
        with running("preview", game) as url:
            page.goto(url)
            expect(page.locator("#status")).to_contain_text("Not connected")
        page.unroute("**/*.png")
        with running("preview", game, port=urlsplit(url).port):
            page.wait_for_function(whole)
        edit(game / "rules.yaml", "title:", "title: [")
        with running("preview", game, port=urlsplit(url).port):
            expect(page.locator("#problems li")).to_contain_text(["rules.yaml"])
            assert page.evaluate(whole)
