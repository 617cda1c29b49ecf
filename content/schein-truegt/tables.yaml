- id: main
  title: {ru: Результат и риск, en: Result by risk}
  roll: action
  in: []
  columns:
    - {ru: Безопасное, en: Safe}
    - {ru: Рискованное, en: Risky}
    - {ru: Отчаянное, en: Desperate}
  rows:
    critical:
      - ru: "**Лучше некуда.** Цель достигнута с лихвой: вышло быстрее, тише или лучше, чем ждали."
        en: "**Couldn’t be better.** The goal and more: it goes faster, quieter or further than hoped."
      - ru: "**Блестяще.** Цель и выгода в придачу: ценная находка, лишняя минута или удобная позиция."
        en: "**Brilliant.** The goal and a bonus: a useful find, a spare minute or a better position."
      - ru: "**Вопреки всему.** Цель достигнута, и перевес ваш: враг растерян или открылся путь к отходу."
        en: "**Against all odds.** The goal and the upper hand: the enemy reels or a way out opens."
    success:
      - ru: "**Как по нотам.** Цель достигнута без последствий. Опишите, что изменилось."
        en: "**Like clockwork.** The goal, with no consequences. Say what has changed."
      - ru: "**Чистая работа.** Цель достигнута без последствий. Покажите угрозу, которая прошла стороной."
        en: "**Clean work.** The goal, with no consequences. Show the danger passing by."
      - ru: "**Пронесло.** Цель достигнута без последствий. Дайте понять, как близко была беда."
        en: "**By a whisker.** The goal, with no consequences. Show how close disaster came."
    partial:
      - ru: "**Да, но с заминкой.** Ведущий выбирает одно: мелкое осложнение, эффект ниже, риск выше, лёгкое повреждение."
        en: "**Yes, with a hitch.** The GM picks one: a minor complication, reduced effect, greater risk, light harm."
      - ru: "**Да, но не даром.** Ведущий выбирает одно: осложнение, эффект ниже, риск выше, повреждение до среднего."
        en: "**Yes, at a price.** The GM picks one: a complication, reduced effect, greater risk, up to moderate harm."
      - ru: "**Да, но дорогой ценой.** Ведущий выбирает одно: серьёзное осложнение, эффект ниже, повреждение до тяжёлого."
        en: "**Yes, but it hurts.** The GM picks one: a serious complication, reduced effect, up to severe harm."
    failure:
      - ru: "**Осечка.** Скорее всего, не вышло. Ведущий выбирает одно или два: мелкое осложнение, упущенная возможность, риск выше, лёгкое повреждение."
        en: "**A slip.** The goal is probably lost. The GM picks one or two: a minor complication, a lost opportunity, greater risk, light harm."
      - ru: "**Сорвалось.** Скорее всего, не вышло. Ведущий выбирает одно или два: осложнение, упущенная возможность, риск выше, повреждение до среднего."
        en: "**A mess.** The goal is probably lost. The GM picks one or two: a complication, a lost opportunity, greater risk, up to moderate harm."
      - ru: "**Катастрофа.** Скорее всего, не вышло. Ведущий выбирает одно или два: серьёзное осложнение, упущенная возможность, повреждение до тяжёлого."
        en: "**A disaster.** The goal is probably lost. The GM picks one or two: a serious complication, a lost opportunity, up to severe harm."

- id: stress
  title: {ru: На что тратить стресс, en: Spending stress}
  in: []
  columns:
    - {ru: Цена, en: Cost}
    - {ru: Что даёт, en: Buys}
  widths: [1, 3]
  rows:
    - - "2"
      - ru: "**+1d6** к любому броску"
        en: "**+1d6** on any roll"
    - - "2"
      - ru: "**+1 уровень** эффекта"
        en: "**+1 level** of effect"
    - - "2"
      - ru: "**Действие**, когда вы беспомощны"
        en: "**An action** while helpless"
    - - "1"
      - ru: "**Помощь:** +1d6 напарнику, если вы в силах помочь"
        en: "**Help:** +1d6 for a partner, if you are able to help"
    - - {ru: 6 − кубик, en: 6 − die}
      - ru: "**Испытание:** смягчить последствие"
        en: "**Resistance:** soften a consequence"
    - - {ru: 6 − кубик, en: 6 − die}
      - ru: "**Прикрытие:** пройти испытание за напарника"
        en: "**Cover:** resist a partner’s consequence"
    - - "0, 1, 2+"
      - ru: "**Флешбэк**"
        en: "**A flashback**"
    - - {ru: 1 за провал, en: 1 per failure}
      - ru: "**Групповое действие:** каждый бросает то же, в зачёт идёт лучший, платит лидер"
        en: "**Group action:** each makes the same roll, the best counts, the leader pays"
  note:
    ru: «Кубик» — тот, что оставлен после броска подходящей характеристики.
    en: The “die” is the one kept from a roll of the fitting attribute.

- id: effect
  title: {ru: Эффективность, en: Effect}
  in: []
  columns:
    - {ru: Уровень, en: Level}
    - {ru: Что меняется, en: What changes}
  widths: [1, 3]
  rows:
    - - {ru: "**Низкая**", en: "**Low**"}
      - {ru: Сделана лишь часть дела, en: Only part of the job is done}
    - - {ru: "**Средняя**", en: "**Medium**"}
      - {ru: Вышло как задумано, en: It works as intended}
    - - {ru: "**Высокая**", en: "**High**"}
      - {ru: Удалось больше обычного, en: It does more than usual}

- id: flashbacks
  title: {ru: Цена флешбэка, en: Flashback costs}
  in: []
  columns:
    - {ru: Стресс, en: Stress}
    - {ru: Что вы сделали, en: What you did}
  widths: [1, 4]
  rows:
    - - "0"
      - ru: "**Простое и лёгкое:** пустяк, ваше обычное снаряжение, общеизвестный факт"
        en: "**Ordinary and easy:** a trifle, part of your kit, common knowledge"
    - - "1"
      - ru: "**Трудное или маловероятное:** небольшое усилие, один простой бросок, знакомство"
        en: "**Hard or unlikely:** a small effort, one simple roll, a contact"
    - - "2+"
      - ru: "**Очень трудное:** долгая подготовка, особые условия или везение; целая операция, требующая времени, риска или средств"
        en: "**Very hard:** long preparation, special conditions or luck; a whole operation with its own time, risk or resources"

- id: consequences
  title: {ru: Последствия, en: Consequences}
  in: []
  note:
    ru: "**Испытание** снижает повреждение на уровень; прочие последствия ведущий ослабляет или отменяет."
    en: "**Resistance** lowers harm by a level; any other consequence shrinks or is avoided, as the GM says."
  columns:
    - {ru: Вид, en: Kind}
    - {ru: Что случилось, en: What happens}
  widths: [2, 3]
  rows:
    - - {ru: "**Сниженная эффективность**", en: "**Reduced effect**"}
      - ru: Вышло, но хуже, чем хотелось
        en: It works, but falls short
    - - {ru: "**Осложнение**", en: "**Complication**"}
      - {ru: Возникла новая проблема, en: A new problem turns up}
    - - {ru: "**Упущенная возможность**", en: "**Lost opportunity**"}
      - {ru: Этот путь к цели закрыт, en: That route to the goal is shut}
    - - {ru: "**Больший риск**", en: "**Greater risk**"}
      - ru: Контроля меньше, опасности больше
        en: Control slips and danger grows
    - - {ru: "**Повреждение**", en: "**Harm**"}
      - {ru: Страдает тело или психика, en: Body or mind is hurt}

- id: brief
  title: {ru: Что выпало, en: What you rolled}
  roll: action
  in: []
  columns:
    - {ru: Безопасное, en: Safe}
    - {ru: Рискованное, en: Risky}
    - {ru: Отчаянное, en: Desperate}
  rows:
    critical:
      - ru: "**Да**, и с лихвой"
        en: "**Yes**, and more"
      - ru: "**Да**, и с выгодой"
        en: "**Yes**, and a bonus"
      - ru: "**Да**, и перевес ваш"
        en: "**Yes**, and the upper hand"
    success:
      - ru: "**Да**, как по нотам"
        en: "**Yes**, like clockwork"
      - ru: "**Да**, чисто"
        en: "**Yes**, cleanly"
      - ru: "**Да**, чудом"
        en: "**Yes**, by a whisker"
    partial:
      - ru: "**Да, но** одно мелкое последствие"
        en: "**Yes, but** one minor consequence"
      - ru: "**Да, но** одно последствие"
        en: "**Yes, but** one consequence"
      - ru: "**Да, но** одно серьёзное последствие"
        en: "**Yes, but** one serious consequence"
    failure:
      - ru: "**Скорее нет**; 1–2 мелких последствия"
        en: "**Probably not**; one or two minor consequences"
      - ru: "**Скорее нет**; 1–2 последствия"
        en: "**Probably not**; one or two consequences"
      - ru: "**Скорее нет**; 1–2 серьёзных последствия"
        en: "**Probably not**; one or two serious consequences"
  note:
    ru: "Последствия выбирает ведущий. **Стресс:** +1d6 или +1 уровень эффекта стоит **2**; +1d6 напарнику — **1**; смягчить последствие — **6 − кубик**; флешбэк — **0, 1 или 2+**."
    en: "The GM picks the consequences. **Stress:** **2** for +1d6 or +1 effect; **1** for a partner’s +1d6; **6 − die** to soften a consequence; **0, 1 or 2+** for a flashback."
