callsign: {ru: Стриж, en: Swift}
real_name: {ru: Марта Озола, en: Marta Ozola}
temperament:
  ru: Не сидит на месте, обожает пари, смеётся в лицо опасности.
  en: Never sits still, bets on anything and laughs at danger.
appearance:
  ru: Рост 167 см, вес 59 кг. Жилистая, в веснушках; рыжая коса убрана под воротник потёртой мотокуртки.
  en: Height 167 cm, weight 59 kg. Wiry and freckled, with a red plait tucked into a scuffed biker jacket.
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
