callsign: {ru: Сорока, en: Magpie}
real_name: {ru: Вера Ланская, en: Vera Lanskaya}
role:
  ru: Аферистка, которая уговорит кого угодно
  en: Con artist who can talk anyone into anything
hook:
  ru: Вы продали одну и ту же вещь трём опасным людям. Завтра они вместе обедают.
  en: You have sold the same thing to three dangerous people. They lunch together tomorrow.
tie:
  ru: Йод видит вас насквозь и молчит. Вы всё ждёте, когда он назовёт цену.
  en: Iodine sees straight through you and says nothing. You keep waiting for his price.
temperament:
  ru: Болтает без умолку, а о себе не говорит ни слова.
  en: Talks all the time and never says a word about herself.
appearance:
  ru: Рост 172 см, вес 61 кг, стройная. Пышное чёрное каре, серебряные кольца, дорогое пальто явно с чужого плеча.
  en: Height 172 cm, weight 61 kg, slender. A full black bob, silver rings, an expensive coat cut for someone else.
portrait: face woman bob sly coat 11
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
