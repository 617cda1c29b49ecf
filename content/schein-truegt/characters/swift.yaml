callsign: {ru: Стриж, en: Swift}
real_name: {ru: Марта Озола, en: Marta Ozola}
role:
  ru: Водитель, которого ещё никто не догнал
  en: Getaway driver whom nobody has caught yet
hook:
  ru: Вы не умеете отказываться от пари. Сейчас на кону ваша машина, срок — до рассвета.
  en: You cannot turn down a bet. The present one is for your car, and ends at dawn.
tie:
  ru: Искра чинит всё, что вы разбиваете. Вы должны ей три машины и одно «спасибо».
  en: Spark mends whatever you crash. You owe her three cars and a thank-you.
temperament:
  ru: Не сидит на месте, обожает пари, смеётся в лицо опасности.
  en: Never sits still, bets on anything and laughs at danger.
appearance:
  ru: Рост 167 см, вес 59 кг. Жилистая и обветренная; высокий хвост, потёртая чёрная мотокуртка.
  en: Height 167 cm, weight 59 kg. Wiry and windburnt, with a high ponytail and a scuffed black biker jacket.
portrait: face woman tied smiling jacket 7
attributes: {body: 2, persona: 1, mind: 2, will: 1}
talents:
  - daredevil
  - flat-out
  - plan-b
  - name: {ru: Дворами, en: Back Streets}
    effect:
      ru: В знакомом городе вы всегда найдёте объезд, которого нет на карте.
      en: In a city you know, you can always find a way round that is on no map.
  - name: {ru: Без ключа, en: No Key Needed}
    effect:
      ru: +1d6, когда вы вскрываете и заводите чужую машину.
      en: +1d6 to get into someone else’s car and start it.
