"""The order of pages on folded sheets. It needs no PDF library, so an unchanged build can speak of it."""


def signatures(sheets: int) -> list[int]:
    """Shares the sheets among folded gatherings. Paper stops folding flat at about eight."""
    count = 1 if sheets <= 8 else -(-sheets // 4)
    return [sheets // count + (number < sheets % count) for number in range(count)]


def saddle_stitch(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, each signature's outermost first, counting from 1."""
    sides, before = [], 0
    for sheets in signatures(-(-pages // 4)):
        pairs = ((before + 4 * sheets - side, before + side + 1) for side in range(2 * sheets))
        sides += [pair[::-1] if side % 2 else pair for side, pair in enumerate(pairs)]
        before += 4 * sheets
    return sides
