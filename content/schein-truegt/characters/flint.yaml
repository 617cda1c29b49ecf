callsign: {ru: Кремень, en: Flint}
real_name: {ru: Тимур Ахметов, en: Timur Akhmetov}
temperament:
  ru: Немногословен. Садится лицом к двери и пересчитывает входящих.
  en: Says little. Sits facing the door and counts people in.
appearance:
  ru: Рост 191 см, вес 104 кг, могучее сложение. Бритая голова, перебитый нос, безупречный тёмный костюм.
  en: Height 191 cm, weight 104 kg, heavily built. Shaved head, broken nose, immaculate dark suit.
attributes: {body: 3, persona: 1, mind: 0, will: 2}
talents:
  - bodyguard
  - terminator
  - close-quarters
  - battering-ram
  - name: {ru: Намётанный глаз, en: Trained Eye}
    effect:
      ru: +1d6, когда вы высматриваете в толпе человека с оружием.
      en: +1d6 to pick out an armed person in a crowd.
