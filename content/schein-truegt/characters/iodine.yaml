callsign: {ru: Йод, en: Iodine}
real_name: {ru: Лев Штерн, en: Lev Stern}
temperament:
  ru: Ворчит по пустякам. Чем хуже дела, тем он любезнее.
  en: Grumbles at trifles. The worse things get, the kinder he sounds.
appearance:
  ru: Рост 180 см, вес 74 кг. Худой и сутулый, с седой бородкой и мешками под глазами. Вязаный жилет, очень чистые руки.
  en: Height 180 cm, weight 74 kg. Thin and stooping, with a short grey beard and bags under his eyes. Knitted waistcoat, very clean hands.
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
