"""The attributes of a generated character."""

from generator.kinds.fields.stats.rules import Budget, Specialisations
from generator.model.dealer import Dealer


def totals(dealer: Dealer, budget: Budget, count: int, least: int, most: int | None) -> list[int]:
    """Spends the budget on `count` attributes, and returns their totals from the highest down."""
    if budget.array:
        return sorted(budget.array, reverse=True)
    spare = count * 3 // 2 if budget.points is None else budget.points - least * count
    dealt = [least] * count
    # Dealing points by uneven weights gives a clear strength and no lopsided freak.
    weights = [(count - rank) * (0.5 + dealer.random()) for rank in range(count)]
    for _ in range(spare):
        if open_ := [rank for rank in range(count) if most is None or dealt[rank] < most]:
            dealt[max(open_, key=lambda rank: weights[rank] / (dealt[rank] - least + 0.7))] += 1
    dealt.sort(reverse=True)
    last = max(rank for rank in range(count) if dealt[rank] > least or rank == 0)
    if last and dealt[0] == dealt[1] and dealt[0] != most:
        dealt[0], dealt[last] = dealt[0] + 1, dealt[last] - 1
    return dealt


def score(dealer: Dealer, stat: str, total: int, least: int, rule: Specialisations | None) -> object:
    """Moves from a third to a half of a total into the specialisations that the archetype offers."""
    offers = [
        dealer.spoken(text(dealer.vocabulary.language)) for text in dealer.archetype.specialisations.get(stat, [])
    ]
    movable = min(total - least, max(1, round(total * (0.3 + 0.2 * dealer.random()))))
    if not (rule and offers and movable > 0):
        return total
    names = dealer.choose("specialisation", offers, min(rule.lines, 2 if movable > 2 else 1))
    levels = [movable] if len(names) == 1 else [movable - movable * 2 // 5, movable * 2 // 5]
    return {"base": total - movable, "specialisations": dict(zip(names, levels, strict=True))}
