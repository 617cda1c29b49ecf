artwork: art.pdf
fields:
  - {id: name, kind: text, label: Name, at: [[10, 10, 60, 8], [10, 10, 60, 8, 2]]}
  - {id: face, kind: portrait, label: Face, at: [100, 10, 30, 40]}
  - id: scores
    kind: stats
    label: Scores
    roll: 3d6
    bonus: (value - 10) // 2
    stats: [{id: oar, name: Oar}, {id: lamp, name: Lamp}]
    at: {oar.base: [10, 30, 12, 10], lamp.base: [30, 30, 12, 10]}
  - {id: guard, kind: number, label: Guard, formula: 10 + scores.oar.bonus, at: [50, 30, 12, 10]}
  - {id: wounds, kind: track, label: Wounds, max: 4, at: [10, 50, 34, 4]}
  - {id: mood, kind: choice, label: Mood, pick: 1, options: [Grim, Merry], at: [[10, 60, 14, 6], [30, 60, 14, 6]]}
  - {id: gear, kind: list, label: Gear, lines: 2, page: 2, at: [10, 30, 60, 14]}
  - {id: code, kind: text, label: Code, comb: 4, at: [10, 70, 40, 8]}
  - {id: tiny, kind: text, label: Tiny, at: [60, 70, 2, 3]}
