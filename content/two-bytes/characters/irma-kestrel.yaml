name: {ru: Ирма Кестрел, en: Irma Kestrel}
concept:
  ru: "Командир абордажников: первой прыгает, последней уходит"
  en: "Boarding officer: first over the rail, last to leave"
portrait: face woman wild eyepatch stern 2
attributes:
  sword:
    base: 6
    specialisations:
      - name: {ru: Сабля, en: Sabre}
        level: 3
      - name: {ru: Лазанье по снастям, en: Climbing rigging}
        level: 2
  word:
    base: 3
    specialisations:
      - name: {ru: Командный голос, en: Voice of command}
        level: 2
  mind:
    base: 2
    specialisations:
      - name: {ru: Морские узлы, en: Knots}
        level: 1
  heart:
    base: 5
    specialisations:
      - name: {ru: Хладнокровие, en: Cool head}
        level: 2
gear:
  - name: {ru: Отцовская сабля, en: Her father’s sabre}
    bonus: 1
  - name: {ru: Абордажный крюк, en: Grappling hook}
  - name: {ru: Пистолет, en: Pistol}
hook:
  ru: Отец пропал вместе с кораблём десять лет назад. Весной его саблю прислали Ирме без письма — ещё мокрую.
  en: Her father was lost with his ship ten years ago. This spring his sabre arrived with no letter, still wet.
tie:
  ru: Доктор Финч зашивал меня одиннадцать раз. Я поклялась, что на нём не будет ни царапины.
  en: Doctor Finch has sewn me up eleven times. I have sworn that he will never need a stitch.
notes:
  ru: Повязка на глазу, гриву не берёт ни один гребень. Чем опаснее, тем тише говорит.
  en: An eyepatch, and a mane that defeats any comb. The greater the danger, the softer she speaks.
