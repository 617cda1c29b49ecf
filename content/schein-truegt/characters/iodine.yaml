callsign: {ru: Йод, en: Iodine}
real_name: {ru: Лев Штерн, en: Lev Stern}
role:
  ru: Врач, который не задаёт вопросов
  en: Doctor who asks no questions
hook:
  ru: Вы держите бесплатную подпольную клинику. Денег осталось до четверга.
  en: You run a free clinic in a back room. The money runs out on Thursday.
tie:
  ru: Кремень держится на ваших швах. Ещё одну пулю вы ему запретили.
  en: Flint is held together by your stitches. You have forbidden him another bullet.
temperament:
  ru: Ворчит по пустякам. Чем хуже дела, тем он любезнее.
  en: Grumbles at trifles. The worse things get, the kinder he sounds.
appearance:
  ru: Рост 180 см, вес 74 кг. Худой и сутулый, с седым вихром и чёрной бородкой. Ручки в кармане, очень чистые руки.
  en: Height 180 cm, weight 74 kg. Thin and stooping, with a grey quiff and a small black beard. A pocketful of pens, very clean hands.
portrait: face man grey beard stern shirt 2
attributes: {body: 1, persona: 1, mind: 1, will: 3}
talents:
  - golden-hour
  - field-surgeon
  - meditation
  - unbending
  - name: {ru: Диагноз с порога, en: Spot Diagnosis}
    effect:
      ru: Поговорив с человеком минуту, вы знаете, чем он болен и что принимает.
      en: After a minute’s talk you know what ails someone and what they take for it.
