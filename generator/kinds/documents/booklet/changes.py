"""Finding the few pages of a book that an edit has touched."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace

from generator.kinds.documents.booklet.matter import Chapter
from generator.pages.contexts import Tag, texts_of
from generator.pages.sections import DrawnSection, runs_of

_MOST_PAGES = 12
_NUMBERED = re.compile(r' (?:id|href)="[^"]*"|<sup class="call">[0-9]+|<b>[0-9]+</b>')


def _digest(section: DrawnSection) -> str:
    """Anchors and footnotes are numbered through the book, and one new one must not make all later sections differ."""
    words = _NUMBERED.sub("", "\0".join(texts_of(section)))
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:16]


def landmarks(chapters: Sequence[Chapter], anchors: Sequence[Sequence[str]]) -> list[tuple[str, int]]:
    """Gives each section's digest and first page, and then the page on which the text ends."""
    pages = {anchor: number for number, some in reversed(list(enumerate(anchors))) for anchor in some}
    found = [(_digest(section), pages.get(section.anchor, 0)) for chapter in chapters for section in chapter.sections]
    after = [
        number for name, number in pages.items() if name in ("rulings", "credits", "index") or name.startswith("notes-")
    ]
    return [*found, ("", min(after, default=len(anchors) - 1))]


def changed_part(chapters: Sequence[Chapter], before: Sequence[tuple[str, int]]) -> tuple[list[Chapter], slice] | None:
    """Gives the chapters cut down to the changed sections and those on the same pages, and which pages those were."""
    sections = [section for chapter in chapters for section in chapter.sections]
    new, old, pages = list(map(_digest, sections)), [digest for digest, _ in before[:-1]], [page for _, page in before]
    if new == old or not old:
        return None
    start = next(
        (at for at, pair in enumerate(zip(new, old, strict=False)) if pair[0] != pair[1]), min(len(new), len(old)) - 1
    )
    tails = zip(new[:start:-1], old[:start:-1], strict=False)
    kept = next(
        (at for at, pair in enumerate(tails) if pair[0] != pair[1]), max(0, min(len(new), len(old)) - start - 1)
    )
    end = len(old) - kept
    # The page on which the change ends stays, with the sections that follow it.
    first, last = pages[start], max(pages[end], pages[start] + 1)
    start = pages.index(first)
    end = next((at for at in range(end, len(old)) if pages[at] >= last), len(old))
    wanted = {id(section) for section in sections[start : len(new) - (len(old) - end)]}
    cut = []
    for chapter in chapters:
        if own := [section for section in chapter.sections if id(section) in wanted]:
            opens = own[0] is chapter.sections[0]
            cut.append(
                replace(
                    chapter if opens else replace(chapter, title="", part="", number=Tag()),
                    sections=own,
                    runs=runs_of(own),
                )
            )
    return (cut, slice(first, last)) if cut and last - first <= _MOST_PAGES else None
