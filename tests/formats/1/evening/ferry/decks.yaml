- id: omens
  title: Omens
  size: mini
  back: true
  cards: [A red moon, Two crows, The bell rings by itself]
- id: items
  size: tile
  boxes: 3
  cards:
    - {name: Dagger, stats: d6, tag: Light, copies: 4}
    - {name: Boathook, stats: {Reach: 2}, tag: Heavy, span: [1, 2]}
    - {name: Soaked, text: "*Slow* until you dry out.", boxes: 0}
