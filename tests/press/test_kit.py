import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from PIL import Image, ImageChops
from pypdf import PdfReader

import generator
from generator import resources
from tests.support import (
    GAMES,
    PIKE,
    draw,
    filled,
    page_texts,
    read_back,
    run,
    shipped,
    squeezed,
    type_into,
    values,
    widgets,
    write,
    written,
)


def kit(*arguments):
    result = run("kit", *arguments)
    return written(result)[0], yaml.safe_load(written(result, ".yaml")[0].read_bytes())


def owners(path, names):
    """For each sheet of paper, the players whose name is on it, and the parents of its fields."""
    texts, found = page_texts(path), {}
    assert len(texts) % 2 == 0
    for name, (page, _) in widgets(path).items():
        found.setdefault(page // 2, set()).add(name.split(".")[0])
    for page, text in enumerate(texts[2:], 2):
        for number, name in enumerate(names, 1):
            if (
                squeezed(name).casefold() in squeezed(text).casefold()
                and text.count("\n") < 90
                and page // 2 not in found
            ):
                found.setdefault(page // 2, set()).add(f"player{number}")
    return found


@pytest.mark.parametrize(("game", "paper"), list(zip(GAMES, ["a4", "letter"], strict=True)))
def test_a_kit_for_five(game, paper):
    path, party = kit(game, "--players", 5, "--lang", "en", "--paper", paper)
    sheet, texts, fields = shipped(game).sheet, page_texts(path), values(path)
    names = [one[sheet.name] for one in party[:5]]
    assert len(party) == (8 if game == "two-bytes" else 5)
    assert path.stat().st_size < 3_000_000
    for number, name in enumerate(names):
        # Chips lie on a Two Bytes sheet, so its rules are on a sheet of their own and not on its back.
        pages = 6 if game == "two-bytes" else 4
        front, *_, cut_outs, its_back = range(2 + pages * number, 2 + pages * (number + 1))
        assert widgets(path)[f"player{number + 1}.{sheet.name}"][0] == front
        assert fields[f"player{number + 1}.{sheet.name}"] == fields[f"gm1.party:{number + 1}:name"] == name
        assert ["RULES SHEET" in text for text in texts[front:cut_outs]] == (
            [False, False, True, False] if game == "two-bytes" else [False, True]
        )
        assert squeezed(texts[cut_outs]).casefold().count(squeezed(name).casefold()) == 2
        assert ImageChops.invert(draw(path, its_back, dpi=30)).getbbox() is None
        assert f"{name} {front // 2 + 1} {front + 1}–{front + 2}" in texts[0]
    assert all(len(people) == 1 for people in owners(path, names).values())
    assert fields[f"spare.{sheet.name}"] == ""
    if game == "two-bytes":
        assert fields["gm1.npc:3:name"] == party[7]["name"]
        assert all(part in texts[-2] for part in ("The GM’s spent chips", "28 29 30", "CHIP MAT"))
        assert not any("spent" in text.lower() for text in texts if "GM SHEET" in text)
        assert texts[-1] == ""
    else:
        assert fields["gm1.party:1:secrets"] == party[0]["real_name"]
        assert not any(one["real_name"] in text for one in party for text in texts)
    reader = PdfReader(path)
    assert [page.rotation for page in reader.pages if page.mediabox.width > page.mediabox.height] == [270, 90]
    assert [mark.title for mark in reader.outline if not isinstance(mark, list)][1:] == [
        *names,
        "Spare",
        "The table",
        "Game master",
    ]
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    fonts = {
        (one["/FontName"], one.raw_get("/FontFile2").idnum)
        for one in objects
        if isinstance(one, dict) and "/FontFile2" in one
    }
    assert len({re.sub(r".*\+", "", name) for name, _ in fonts}) == len(fonts) == len({file for _, file in fonts}) + 1
    assert read_back(path) == party[:5]


def test_given_then_ready_then_generated_with_a_continuation_and_a_portrait():
    Image.new("RGB", (90, 90), "teal").save("me.png")
    from_pdf = filled("schein-truegt", PIKE | {"portrait": "me.png", "appearance": "слово " * 500})
    path, party = kit("schein-truegt", from_pdf, "--players", 7, "--seed", 3)
    game = shipped("schein-truegt")
    names = [one["callsign"] for one in party]
    assert names[:6] == ["Щука", *(one.name("ru") for one in game.characters)]
    assert len(set(names)) == 7
    assert generator.check("schein-truegt", path.with_name("party.yaml")) == []
    assert (path.parent / party[0]["portrait"]).is_file()
    found = owners(path, names)
    assert all(len(people) == 1 or people == {"gm1", "gm2"} for people in found.values())
    assert Counter(person for people in found.values() for person in people)["player1"] == 3
    assert values(path)["gm2.party:1:name"] == names[6]
    assert read_back(path)[0]["appearance"] == party[0]["appearance"]


@pytest.mark.slow
def test_earlier_work_is_kept():
    game = resources.STARTER
    path, first = kit(game, "--players", 2, "--seed", 1)
    before = path.read_bytes()
    assert kit(game, "--players", 2, "--seed", 1)[0].read_bytes() == before
    write(path.with_name("party.yaml"), "- name: Edited\n")
    type_into(path, path, {"gm1.party:notes": "My plot"})
    assert "typed into" in run("kit", game, code=1).stderr
    assert kit(game, "--players", 2, "--seed", 1, "--force")[1] == first
    assert Path(path.with_name("party.yaml")).read_text() == "- name: Edited\n"
