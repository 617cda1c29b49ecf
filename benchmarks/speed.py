"""Each kind of work beside what it is measured against."""

import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from html import escape
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from benchmarks.timing import Cost, call, dicepress, heading, process, python, row, side_by_side
from generator import resources
from generator.adapters.weasy import HTML, source_tree
from generator.layout.renderer import Layout, Renderer
from generator.load.games import load_game
from generator.load.party.yaml_party import as_yaml
from generator.model.cells import Cell
from generator.options import Options
from generator.pages.documents import documents_of
from generator.pages.view import View
from generator.press.casting import generate

GAME = "schein-truegt"
QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def compare(work: str, ours: Cost, other: str, theirs: Cost, target: float | None) -> None:
    ratio = ours.seconds / theirs.seconds
    verdict = "none" if target is None else f"{target:g}×, {'met' if ratio <= target else 'missed'}"
    row(work, ours, other, theirs, f"{ratio:.2f}×", verdict)


def final_html(game: str, document: str) -> tuple[Path, Layout]:
    """One file with the fitted size and all its styles, for another engine to print."""
    renderer = Renderer(load_game(game, []), "ru", Options())
    kind: Any = documents_of(renderer.game)[document]
    layout = renderer.lay_out(kind.plan(View(renderer.game, "ru", Options(), kind)))
    folder = renderer.game.folder.resolve().as_uri()
    sheets = renderer.engine.stylesheets(("base", *layout.plan.styles))
    styles = "".join(f"<style>{css.replace('url(../', f'url({folder}/')}</style>" for _, css, _ in sheets)
    path = Path(f"{game}-{document}.html").resolve()
    path.write_text(layout.html.replace("<title>", f'<base href="{folder}/">{styles}<title>', 1), encoding="utf-8")
    return path, layout


def rulebooks(chromium: str | None) -> None:
    for game in resources.shipped_games():
        html, layout = final_html(game, "rulebook")
        ours, plain = side_by_side(
            lambda game=game: dicepress("build", game, "--only", "rulebook", "--lang", "ru", "--force"),
            lambda html=html: python(f"import weasyprint; weasyprint.HTML({str(html)!r}).write_pdf('plain.pdf')"),
        )
        compare(f"`{game}` rulebook from cold, {layout.passes} passes", ours, "plain WeasyPrint", plain, 2)
    work = f"`{game}` rulebook from cold"
    if chromium:
        flags = ["--headless", "--disable-gpu", "--no-first-run", f"--user-data-dir={Path('profile').resolve()}"]
        flags += [*QUIET_BROWSER, *["--no-sandbox"] * (os.geteuid() == 0), "--print-to-pdf=chromium.pdf"]
        compare(work, ours, "Chromium from cold", *side_by_side(lambda: process(chromium, *flags, html.as_uri())), None)
    page = '#set page(columns: 3, margin: 10mm)\n#set text(font: "PT Serif", lang: "ru", hyphenate: true, size: '
    body = as_typst(source_tree(layout.document).find("body/main"))
    Path("rulebook.typ").write_text(f"{page}{layout.sizes[0]}pt)\n{body}", encoding="utf-8")
    script = f"import typst; typst.compile('rulebook.typ', 'typst.pdf', font_paths=[{str(resources.FONTS)!r}])"
    compare(work, ours, "Typst, same text, plainer design", *side_by_side(lambda: python(script)), None)


def long_book() -> None:
    """A shipped game's prose, over and over, as a manuscript."""
    sections = load_game(GAME, []).sections
    prose = "".join(
        f"## {one.title('ru')}\n\n{one.text('ru')}\n\n::: example\n{one.example('ru')}\n:::\n\n" for one in sections
    )
    prose = re.sub(r"\$[a-z.-]+|::: example\n\n:::", "", prose)
    Path("long.md").write_text("".join(f"# Глава {number}\n\n{prose}" for number in range(1, 21)), encoding="utf-8")
    html, layout = final_html("long.md", "booklet")
    pages = len(layout.pages)
    del layout
    ours, plain = side_by_side(
        lambda: dicepress("build", "long.md", "--only", "booklet", "--force"),
        lambda: python(f"import weasyprint; weasyprint.HTML({str(html)!r}).write_pdf('plain.pdf')"),
        rounds=3,
    )
    compare(f"a manuscript of {pages} pages from cold", ours, "plain WeasyPrint", plain, 1.3)


def as_typst(element: Element) -> str:
    def quoted(text: str | None) -> str:
        return f"#{json.dumps(text.replace(chr(10), ' '), ensure_ascii=False)};" if text else ""

    if element.tag == "table":
        rows = [[f"[{as_typst(cell)}]" for cell in line] for line in element.iter("tr")]
        return f"#table(columns: {len(rows[0])}, {', '.join(itertools.chain(*rows))})\n\n"
    inner = quoted(element.text) + "".join(as_typst(child) + quoted(child.tail) for child in element)
    function = {"h1": "heading", "h2": "heading", "strong": "strong", "b": "strong", "em": "emph"}.get(element.tag)
    return f"#{function}[{inner}];" if function else inner + "\n\n" * (element.tag in ("p", "li"))


def with_values(html: str, cells: list[Cell]) -> str:
    """The sheet as it would be laid out afresh for one character."""
    for cell in cells:
        if isinstance(cell.value, str) and cell.value:
            start = html.index(f"%22{cell.name.replace(':', '%3A')}%22")
            html = html[:start] + html[start:].replace("</a>", f"{escape(cell.value)}</a>", 1)
    return html


def sheets(chromium: str | None) -> None:
    game = load_game(GAME, [])
    data, characters = generate(game, "ru", "1", 50)
    for count in (1, 50):
        Path(f"{count}.yaml").write_text(as_yaml(data[:count]), encoding="utf-8")
    path, _ = final_html(GAME, "character-sheet")
    path.write_text(with_values(path.read_text("utf-8"), characters[0].cells(game.vocabulary("ru"))), "utf-8")
    one, fifty, again = side_by_side(
        lambda: dicepress("fill", GAME, "1.yaml", "--force"),
        lambda: dicepress("fill", GAME, "50.yaml", "--force"),
        lambda: call(lambda: HTML(path).write_pdf()),
    )
    work, each = "each further sheet of 50", Cost((fifty.seconds - one.seconds) / 49, fifty.megabytes)
    compare(work, each, "a warm WeasyPrint laying it out", again, 0.1)
    if chromium:
        from playwright.sync_api import sync_playwright

        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER).new_page()
            (printing,) = side_by_side(lambda: call(lambda: (page.goto(path.as_uri()), page.pdf())), rounds=11)
        compare(work, each, "a warm Chromium printing it", printing, 1)


def start_up() -> None:
    commands = {"`build`, nothing changed": ["build"], "`check`, both games": ["check"], "`--help`": ["--help"]}
    measures = [lambda arguments=arguments: dicepress(*arguments) for arguments in commands.values()]
    importing, *costs = side_by_side(lambda: python("import weasyprint"), *measures, rounds=11)
    for work, cost in zip(commands, costs, strict=True):
        compare(work, cost, "`import weasyprint`", importing, 1)


def preview() -> None:
    rules = Path(shutil.copytree(resources.CONTENT / GAME, "edited")) / "rules.yaml"
    command = [sys.executable, "-m", "generator", "preview", "edited", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        url = server.stdout.readline().split()[1]

        def get(path: str) -> bytes:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url + path) as response:
                return response.read()

        state: dict[str, Any] = json.loads(get("state"))
        source, edits = rules.read_text(encoding="utf-8"), itertools.count()

        def save() -> None:
            before = state["pdf"]
            rules.write_text(source.replace("Как бросать", f"Как бросать {next(edits)}"), encoding="utf-8")
            while state["pdf"] == before:
                state.update(json.loads(get(f"state?seen={state['version']}")))
            get(f"pages/{state['pdf']}-1.png")

        warm, cold = side_by_side(
            lambda: call(save), lambda: dicepress("build", GAME, "--only", "rules-sheet", "--lang", "ru", "--force")
        )
        peak = Path(f"/proc/{server.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        server.terminate()
    compare("save to new page in `preview`", Cost(warm.seconds, int(peak) * 1024 / 1e6), "a cold build", cold, 0.4)


def report() -> None:
    chromium = shutil.which("chromium")
    heading(["work", "dicepress", "beside", "which takes", "ratio", "target"])
    rulebooks(chromium)
    long_book()
    sheets(chromium)
    preview()
    two, one = side_by_side(
        *(lambda cores=cores: dicepress("build", "--force", cores=cores) for cores in (2, 1)), rounds=3
    )
    compare("all shipped documents, two cores", two, "one core", one, 0.65)
    start_up()
    if not chromium:
        print("\nChromium is not installed, so its rows are left out.")
