callsign: {ru: Искра, en: Spark}
real_name: {ru: Дина Ким, en: Dina Kim}
role:
  ru: "Техник: замки, камеры и всё, что с проводами"
  en: Tech for locks, cameras and anything with a wire
hook:
  ru: "Кто-то взломал ваш ноутбук и оставил одну строчку: «Неплохо. Поговорим?»"
  en: "Someone has broken into your laptop and left one line: “Not bad. Shall we talk?”"
tie:
  ru: Сорока учит вас разговаривать с людьми. Вы ведёте конспект.
  en: Magpie is teaching you to talk to people. You are taking notes.
temperament:
  ru: Отвечает, не дослушав. С техникой вежливее, чем с людьми.
  en: Answers before you finish. Politer to machines than to people.
appearance:
  ru: Рост 158 см, вес 50 кг, щуплая. Короткая стрижка, круглые очки, ожоги от паяльника на пальцах, толстовка на три размера больше.
  en: Height 158 cm, weight 50 kg, slight. Short hair, round glasses, solder burns on her fingers, a hoodie three sizes too big.
portrait: face woman short glasses stern hoodie 7
attributes: {body: 1, persona: 0, mind: 4, will: 1}
talents:
  - operator
  - deep-diagnostics
  - back-door
  - gaffer-tape
  - name: {ru: Да будет тьма, en: Lights Out}
    effect:
      ru: +1d6, когда вы отключаете в здании свет или связь.
      en: +1d6 to cut a building’s power or phones.
