callsign: {ru: Сорока, en: Magpie}
real_name: {ru: Вера Ланская, en: Vera Lanskaya}
temperament:
  ru: Болтает без умолку, а о себе не говорит ни слова.
  en: Talks all the time and never says a word about herself.
appearance:
  ru: Рост 172 см, вес 61 кг, стройная. Чёрное каре с белой прядью, серебряные кольца, дорогое пальто явно с чужого плеча.
  en: Height 172 cm, weight 61 kg, slender. Black bob with a white streak, silver rings, an expensive coat cut for someone else.
attributes: {body: 0, persona: 3, mind: 2, will: 1}
talents:
  - negotiator
  - borrowed-face
  - little-black-book
  - street-sense
  - name: {ru: Последняя цена, en: Final Offer}
    effect:
      ru: +1 уровень эффекта, когда вы торгуетесь или предлагаете взятку.
      en: +1 level of effect when you haggle or offer a bribe.
