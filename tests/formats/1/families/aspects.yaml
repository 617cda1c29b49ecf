- name: Тео Линдквист
  look: В тапочках даже по тревоге
  role: Слышит в шуме то, чего нет
  flaw: Не признаёт ошибок
  home: Луна, которую продали
  methods:
    book: 1
    ear: 3
    force: 0
    heart: 2
    stealth: 1
  gear:
    suit: d8
    tools: d4
    drone: d10
    medkit: d6
  talents:
  - ducts
  full-charge: 3
  charge: 3
  unsent: Да, если ты ещё этого хочешь.
