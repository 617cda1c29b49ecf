# yaml-language-server: $schema=./schemas/character.json
# Each field lies on the artwork at [left, top, width, height], in millimetres from the top left corner of its page.
# `dicepress preview` shows them all on a grid. Rename, move, add and delete them freely.
artwork: art.pdf
name: name
artwork_pages: [1]
fields:
  - {id: name, kind: text, label: Name, at: [10, 10, 60, 8]}
  - {id: box-k3x9a1, kind: track, label: Wounds, max: 4, at: [10, 50, 34, 4]}
  # - {id: notes, kind: text, label: Notes, lines: 3, page: 2, at: [10, 30, 60, 24]}
