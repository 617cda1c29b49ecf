- callsign: {ru: Инспектор Грау, en: Inspector Grau}
  level: npc
  role: {ru: "Сыщица, которая отстаёт всего на шаг", en: Detective who is only ever one step behind}
  hook:
    ru: Хочет взять того, кто платит команде. Ради этого готова кое-чего не заметить.
    en: Wants whoever is paying the crew, and will overlook a good deal to get them.
  temperament:
    ru: "Устало, не поднимая глаз от блокнота: «Допустим. А теперь как было»."
    en: "Wearily, eyes on her notebook: “Very nice. Now what really happened?”"
  appearance:
    ru: Рост 174 см, вес 66 кг, худощавая. Прямые чёрные волосы, мокрый плащ.
    en: Height 174 cm, weight 66 kg, lean. Straight black hair, a wet raincoat.
  portrait: face woman long stern coat 9
  attributes: {body: 1, persona: 0, mind: 2, will: 3}
  talents: [tracker, total-recall, hard-stare, shadow, cool-head]

- callsign: {ru: Антиквар, en: The Antiquary}
  level: npc
  role: {ru: Купит что угодно и достанет что угодно, en: Fence who buys anything and can get anything}
  hook:
    ru: Хочет вернуть вещь, которую по ошибке продал за гроши. Платит услугами.
    en: Wants back something that he sold for pennies by mistake. He pays in favours.
  temperament:
    ru: "Ласково, подливая чаю: «Это не цена, друг мой, это оскорбление. Ещё печенья?»"
    en: "Fondly, pouring tea: “That is not a price, my friend, it is an insult. Biscuit?”"
  appearance:
    ru: Рост 178 см, вес 95 кг, дородный. Белый тюрбан, чёрная борода, лупа на шнурке.
    en: Height 178 cm, weight 95 kg, portly. A white turban, a black beard, a loupe on a cord.
  portrait: face man wrapped beard sly jacket 11
  attributes: {body: 0, persona: 3, mind: 2, will: 1}
  talents: [little-black-book, forger, just-in-case, good-listener, polyglot]

- callsign: {ru: Сквозняк, en: Leaky}
  level: npc
  role: {ru: Свой человек внутри любой конторы, en: "The inside man, wherever inside happens to be"}
  hook:
    ru: Хочет выйти из игры, пока цел. Уже пообещал помощь обеим сторонам.
    en: Wants out while he is still in one piece. He has already promised to help both sides.
  temperament:
    ru: "Скороговоркой, озираясь: «Меня тут нет. Код — четыре семёрки. Или пятёрки»."
    en: "In a gabble, looking round: “I’m not here. The code is four sevens. Or fives.”"
  appearance:
    ru: Рост 171 см, вес 60 кг, щуплый. Кудри, обкусанные ногти, связка чужих пропусков.
    en: Height 171 cm, weight 60 kg, slight. Curls, bitten nails, a bunch of other people’s passes.
  portrait: face man curly worried shirt 4
  attributes: {body: 2, persona: 1, mind: 3, will: 0}
  talents: [light-fingers, street-sense, back-door, borrowed-face, adrenaline]
