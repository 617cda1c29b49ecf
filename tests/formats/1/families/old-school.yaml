- name: Агафья
  trade: Перевозчик
  look: Девять пальцев
  scores:
    might:
      base: 16
      bonus: 3
    nimbleness:
      base: 12
      bonus: 1
    wits:
      base: 15
      bonus: 2
  hp: 8
  guard: 1
  luck: 2
  coins: 3
  pack:
    hands:
    - Шест
    - Факел
    sack:
    - Мел
  charms:
  - rust
