names:
  name:
    female:
      - {ru: Марта Грей, en: Martha Grey}
      - {ru: Инес Кальдера, en: Inés Caldera}
      - {ru: Бригитта Хольм, en: Brigitta Holm}
      - {ru: Нора Флинт, en: Nora Flint}
      - {ru: Сабина Руис, en: Sabina Ruiz}
      - {ru: Хельга Стром, en: Helga Strom}
      - {ru: Розалия Кроу, en: Rosalie Crowe}
      - {ru: Ясмин Фарах, en: Yasmin Farah}
      - {ru: Дарья Волкова, en: Darya Volkova}
      - {ru: Элиза Марш, en: Eliza Marsh}
      - {ru: Коринна Дюваль, en: Corinne Duval}
      - {ru: Амара Диалло, en: Amara Diallo}
      - {ru: Грета Линд, en: Greta Lind}
      - {ru: Мэй Лань, en: Mei Lan}
      - {ru: Паола Ферро, en: Paola Ferro}
      - {ru: Эстер Блайт, en: Esther Blythe}
      - {ru: Лейла Надир, en: Leila Nadir}
      - {ru: Ульяна Берег, en: Ulyana Bereg}
      - {ru: Фрида Восс, en: Frida Voss}
      - {ru: Жанна Леру, en: Jeanne Leroux}
      - {ru: Мойра Квинн, en: Moira Quinn}
      - {ru: Индира Рао, en: Indira Rao}
      - {ru: Каталина Соль, en: Catalina Sol}
      - {ru: Сигрид Эк, en: Sigrid Ek}
    male:
      - {ru: Тобиас Рук, en: Tobias Rook}
      - {ru: Матео Варгас, en: Mateo Vargas}
      - {ru: Ларс Экман, en: Lars Ekman}
      - {ru: Гаспар Морель, en: Gaspard Morel}
      - {ru: Идрис Хаким, en: Idris Hakim}
      - {ru: Савва Кречет, en: Savva Krechet}
      - {ru: Оуэн Пайк, en: Owen Pike}
      - {ru: Бруно Кастелли, en: Bruno Castelli}
      - {ru: Кофи Менса, en: Kofi Mensah}
      - {ru: Хендрик Бос, en: Hendrik Bos}
      - {ru: Сайлас Торн, en: Silas Thorne}
      - {ru: Дуарте Лима, en: Duarte Lima}
      - {ru: Рави Наир, en: Ravi Nair}
      - {ru: Фома Лодыгин, en: Foma Lodygin}
      - {ru: Каспар Вайс, en: Caspar Weiss}
      - {ru: Эмиль Роше, en: Émile Rocher}
      - {ru: Дункан Росс, en: Duncan Ross}
      - {ru: Юсуф Демир, en: Yusuf Demir}
      - {ru: Никос Ставру, en: Nikos Stavrou}
      - {ru: Чэнь Бо, en: Chen Bo}
      - {ru: Аксель Дал, en: Axel Dahl}
      - {ru: Барнаби Холт, en: Barnaby Holt}
      - {ru: Ренцо Гатти, en: Renzo Gatti}
      - {ru: Мирон Зуев, en: Miron Zuyev}

archetypes:
  - id: marine
    stats: [sword, heart, word, mind]
    specialisations:
      sword:
        - {ru: Мушкет, en: Musket}
        - {ru: Штыковой бой, en: Bayonet}
        - {ru: Долгие переходы, en: Long marches}
      word:
        - {ru: Отдать приказ, en: Giving orders}
        - {ru: Солдатские байки, en: Barrack-room tales}
      mind:
        - {ru: Починка оружия, en: Mending weapons}
        - {ru: Тактика, en: Tactics}
      heart:
        - {ru: Стойкость под огнём, en: Steady under fire}
        - {ru: Верность своим, en: Loyalty}
    pick:
      concept:
        - ru: Сержант морской пехоты в отставке
          en: Retired sergeant of marines
        - ru: "[Отказался|Отказалась] стрелять в толпу и теперь в бегах"
          en: Deserter who would not fire on a crowd
      gear:
        - {ru: Мушкет со штыком, en: Musket and bayonet}
        - {ru: Пороховница, en: Powder flask}
        - {ru: Выцветший мундир, en: Faded uniform}
        - {ru: Чужая медаль, en: Someone else’s medal}
      notes:
        - ru: "[Немногословен|Немногословна], всегда садится лицом к двери. На щеке след от пороха."
          en: Says little and always sits facing the door. A powder burn marks [his|her] cheek.
        - ru: "[Широкоплеч|Широкоплеча], рано [поседел|поседела]. Ворчит на всех и всех же прикрывает."
          en: Broad-shouldered and grey too soon. Grumbles at everyone and looks after them all.

  - id: topman
    stats: [sword, mind, heart, word]
    specialisations:
      sword:
        - {ru: Лазанье по снастям, en: Climbing rigging}
        - {ru: Метание ножей, en: Throwing knives}
        - {ru: Прыжки, en: Leaping}
      word:
        - {ru: Матросские песни, en: Shanties}
        - {ru: Подначки, en: Banter}
      mind:
        - {ru: Паруса и такелаж, en: Sails and rigging}
        - {ru: Зоркий глаз, en: Keen eye}
      heart:
        - {ru: Бесстрашие, en: Fearlessness}
        - {ru: Чутьё на шквал, en: Sensing squalls}
    pick:
      concept:
        - ru: "Марсовый матрос: на мачте уютнее, чем на земле"
          en: Sailor who feels safer aloft than ashore
        - ru: "[Канатоходец, сбежавший|Канатоходка, сбежавшая] из цирка в море"
          en: Tightrope walker who ran away to sea
      gear:
        - {ru: Моток троса, en: Coil of rope}
        - {ru: Метательные ножи, en: Throwing knives}
        - {ru: Свайка, en: Marlinspike}
        - {ru: Серьга на счастье, en: Lucky earring}
      notes:
        - ru: "[Жилист|Жилиста], ходит босиком. При слове «спорим» теряет всякую осторожность."
          en: Wiry and barefoot. Loses all caution at the words “I bet”.
        - ru: Веснушки, смола в волосах. Ни минуты не сидит на месте.
          en: Freckled, with tar in [his|her] hair. Cannot sit still for a minute.

  - id: duellist
    stats: [sword, word, mind, heart]
    specialisations:
      sword:
        - {ru: Шпага, en: Rapier}
        - {ru: Дуэльный пистолет, en: Duelling pistol}
        - {ru: Уклонение, en: Dodging}
      word:
        - {ru: Колкости, en: Cutting remarks}
        - {ru: Этикет, en: Etiquette}
      mind:
        - {ru: Оценка противника, en: Sizing up a foe}
        - {ru: Перевязка ран, en: Dressing wounds}
      heart:
        - {ru: Гордость, en: Pride}
        - {ru: Выдержка, en: Composure}
    pick:
      concept:
        - ru: "[Дворянин, у которого|Дворянка, у которой] осталась только шпага"
          en: Noble with nothing left but a rapier
        - ru: "[Учитель|Учительница] фехтования в бегах"
          en: Fencing teacher on the run
      gear:
        - {ru: Шпага, en: Rapier}
        - {ru: Пара пистолетов, en: Brace of pistols}
        - {ru: Штопаный плащ, en: Darned cloak}
        - {ru: Фамильный перстень, en: Family signet}
      notes:
        - ru: Безупречно [вежлив|вежлива], особенно в гневе. Бровь рассечена шрамом.
          en: Faultlessly polite, above all when angry. A scar splits one eyebrow.
        - ru: "[Худ|Худа] и [прям|пряма], как клинок. Скорее умрёт с голоду, чем попросит взаймы."
          en: Thin and straight as a blade. Would starve sooner than borrow.

  - id: captain
    stats: [word, heart, sword, mind]
    specialisations:
      sword:
        - {ru: Тесак, en: Cutlass}
        - {ru: Стоять у штурвала, en: Holding the helm}
      word:
        - {ru: Командование, en: Command}
        - {ru: Речь перед командой, en: Rallying a crew}
        - {ru: Переговоры, en: Parley}
      mind:
        - {ru: Морской бой, en: Naval tactics}
        - {ru: Лоция, en: Pilotage}
      heart:
        - {ru: Железная воля, en: Iron will}
        - {ru: Чутьё на измену, en: Sensing treachery}
    pick:
      concept:
        - ru: Капитан, временно без корабля
          en: Captain, at present without a ship
        - ru: Старший помощник во главе мятежа
          en: First mate who led a mutiny
      gear:
        - {ru: Подзорная труба, en: Spyglass}
        - {ru: Тесак, en: Cutlass}
        - {ru: Истекший каперский патент, en: Expired letter of marque}
        - {ru: Треуголка, en: Cocked hat}
      notes:
        - ru: Помнит по имени каждого, с кем [ходил|ходила] в море. Голос сорван штормами.
          en: Remembers the name of every shipmate. Storms have worn [his|her] voice hoarse.
        - ru: "[Невысок|Невысока], но смотрит на всех сверху вниз. Чем хуже дела, тем веселее."
          en: Short, yet looks down on everyone. The worse things get, the merrier [he|she] grows.

  - id: smuggler
    stats: [word, mind, sword, heart]
    specialisations:
      sword:
        - {ru: Бесшумная гребля, en: Silent rowing}
        - {ru: Кинжал, en: Dagger}
      word:
        - {ru: Подкуп, en: Bribery}
        - {ru: Нужные знакомства, en: Useful contacts}
        - {ru: Невинный вид, en: Looking innocent}
      mind:
        - {ru: Тайники, en: Hiding places}
        - {ru: Замки, en: Locks}
        - {ru: Оценка товара, en: Appraisal}
      heart:
        - {ru: Нюх на засаду, en: Smelling an ambush}
        - {ru: Наглость, en: Sheer nerve}
    pick:
      concept:
        - ru: "[Контрабандист|Контрабандистка] в третьем поколении"
          en: Third-generation smuggler
        - ru: "[Бывший таможенник, знающий|Бывшая таможенница, знающая] все лазейки"
          en: Former customs officer who knows every loophole
      gear:
        - {ru: Потайной фонарь, en: Dark lantern}
        - {ru: Отмычки, en: Lockpicks}
        - {ru: Бочонок с двойным дном, en: False-bottomed keg}
        - {ru: Кинжал, en: Dagger}
      notes:
        - ru: Улыбается, сверкая золотым зубом. Врёт легко, но слово держит.
          en: Flashes a gold tooth. Lies with ease, yet keeps [his|her] promises.
        - ru: Лицо, которое невозможно запомнить. В любой комнате сразу считает выходы.
          en: Has a face nobody remembers. Counts the exits of every room.

  - id: envoy
    stats: [word, mind, heart, sword]
    specialisations:
      sword:
        - {ru: Танцы, en: Dancing}
        - {ru: Трость с клинком, en: Swordstick}
      word:
        - {ru: Дипломатия, en: Diplomacy}
        - {ru: Придворные интриги, en: Court intrigue}
        - {ru: Чужие языки, en: Foreign tongues}
      mind:
        - {ru: Шифры, en: Ciphers}
        - {ru: Морское право, en: Maritime law}
      heart:
        - {ru: Невозмутимость, en: Poise}
        - {ru: Чутьё на ложь, en: Sensing lies}
    pick:
      concept:
        - ru: "[Посланник|Посланница] державы, которой больше нет"
          en: Envoy of a country that no longer exists
        - ru: "[Переводчик|Переводчица] с тайным поручением"
          en: Interpreter on a secret errand
      gear:
        - {ru: Верительная грамота, en: Letter of credence}
        - {ru: Книга шифров, en: Code book}
        - {ru: Трость с клинком, en: Swordstick}
        - {ru: Парадный наряд, en: Court dress}
      notes:
        - ru: "[Одет|Одета] с иголочки даже в шторм. Никогда не говорит «нет» прямо."
          en: Immaculate even in a storm. Never says a plain no.
        - ru: Тихий голос, цепкий взгляд. Страдает морской болезнью и скрывает это.
          en: Soft of voice and sharp of eye. Gets seasick and hides it.

  - id: shipwright
    stats: [mind, sword, heart, word]
    specialisations:
      sword:
        - {ru: Топор, en: Axe}
        - {ru: Тяжёлая работа, en: Heavy work}
      word:
        - {ru: Закупка припасов, en: Buying stores}
        - {ru: Наставничество, en: Teaching a trade}
      mind:
        - {ru: Починка корабля, en: Ship repair}
        - {ru: Блоки и рычаги, en: Pulleys and levers}
        - {ru: Поиск слабых мест, en: Finding weak spots}
      heart:
        - {ru: Терпение, en: Patience}
        - {ru: Разговор с кораблём, en: Talking to ships}
    pick:
      concept:
        - ru: "Корабельный плотник: починит что угодно чем попало"
          en: Ship’s carpenter who mends anything with anything
        - ru: "[Изобретатель|Изобретательница] подводной лодки, которая однажды всплывёт"
          en: Inventor of a diving boat that will surface one day
      gear:
        - {ru: Плотницкий топор, en: Carpenter’s axe}
        - {ru: Ящик с инструментами, en: Toolbox}
        - {ru: Смола и пакля, en: Pitch and oakum}
        - {ru: Папка чертежей, en: Folder of plans}
      notes:
        - ru: Огромные ладони, стружка в волосах. Простукивает всё, к чему прислонится.
          en: Huge hands, shavings in [his|her] hair. Taps whatever [he|she] leans on.
        - ru: "[Нетороплив|Нетороплива] и [обстоятелен|обстоятельна]. За ухом всегда карандаш."
          en: Slow and thorough, with a pencil always behind one ear.

  - id: gunner
    stats: [mind, sword, word, heart]
    specialisations:
      sword:
        - {ru: Кулачный бой, en: Fisticuffs}
        - {ru: Метание гранат, en: Throwing grenades}
      word:
        - {ru: Крепкое словцо, en: Colourful oaths}
        - {ru: Командовать расчётом, en: Leading a gun crew}
      mind:
        - {ru: Наводка орудий, en: Laying guns}
        - {ru: Порох и фитили, en: Powder and fuses}
        - {ru: Литьё металла, en: Casting metal}
      heart:
        - {ru: Крепкие нервы, en: Steady nerves}
        - {ru: Заговор от огня, en: Charm against fire}
    pick:
      concept:
        - ru: "Канонир: зовёт каждую пушку по имени"
          en: Gunner who has named every cannon
        - ru: "[Устраивал|Устраивала] фейерверки, пока не [спалил|спалила] дворец"
          en: Firework maker who burnt down a palace
      gear:
        - {ru: Бочонок пороха, en: Keg of powder}
        - {ru: Фитиль и огниво, en: Slow match and tinderbox}
        - {ru: Две гранаты, en: Two grenades}
        - {ru: Сигнальные ракеты, en: Signal rockets}
      notes:
        - ru: "[Глуховат|Глуховата] и потому всегда кричит. Брови ещё не отросли."
          en: A little deaf, so always shouts. The eyebrows have yet to grow back.
        - ru: "[Аккуратен|Аккуратна] до занудства и гордится тем, что все пальцы целы."
          en: Tidy to a fault, and proud of having all ten fingers.

  - id: naturalist
    stats: [mind, word, heart, sword]
    specialisations:
      sword:
        - {ru: Лазанье по скалам, en: Scrambling}
        - {ru: Охотничье ружьё, en: Fowling piece}
      word:
        - {ru: Мёртвые языки, en: Dead languages}
        - {ru: Учёный спор, en: Learned debate}
      mind:
        - {ru: Морские твари, en: Sea creatures}
        - {ru: Целебные травы, en: Healing herbs}
        - {ru: Картография, en: Map-making}
      heart:
        - {ru: Одержимость наукой, en: Scholarly zeal}
        - {ru: Подход к зверям, en: Way with animals}
    pick:
      concept:
        - ru: "[Натуралист|Натуралистка] в погоне за морским змеем"
          en: Naturalist on the trail of the sea serpent
        - ru: "Картограф: не выносит белых пятен"
          en: Map-maker who cannot abide a blank space
      gear:
        - {ru: Лупа, en: Magnifying glass}
        - {ru: Путевой альбом, en: Sketchbook}
        - {ru: Банки для образцов, en: Specimen jars}
        - {ru: Охотничье ружьё, en: Fowling piece}
      notes:
        - ru: "[Долговяз|Долговяза] и [рассеян|рассеянна]. При виде чудовища первым делом достаёт линейку."
          en: Lanky and absent-minded. Meets a monster by reaching for a ruler.
        - ru: Очки подвязаны бечёвкой, в кармане кто-то шевелится. Обожает объяснять.
          en: Spectacles tied with twine, something stirring in one pocket. Loves to explain.

  - id: sea-witch
    stats: [heart, mind, word, sword]
    specialisations:
      sword:
        - {ru: Плавание, en: Swimming}
        - {ru: Посох, en: Staff}
      word:
        - {ru: Туманные угрозы, en: Veiled threats}
        - {ru: Старые поверья, en: Old beliefs}
      mind:
        - {ru: Зелья, en: Potions}
        - {ru: Приливы и луна, en: Tides and moon}
      heart:
        - {ru: Власть над туманом, en: Commanding fog}
        - {ru: Усмирение волн, en: Calming waves}
        - {ru: Снятие порчи, en: Lifting curses}
    pick:
      concept:
        - ru: "[Морской колдун|Морская ведьма] с дальних островов"
          en: Sea [wizard|witch] from the outer isles
        - ru: "[Смотритель|Смотрительница] маяка, который светит не людям"
          en: Keeper of a lighthouse not meant for human eyes
      gear:
        - {ru: Посох из коряги, en: Driftwood staff}
        - {ru: Склянка с туманом, en: Bottle of fog}
        - {ru: Мешочек соли, en: Pouch of salt}
        - {ru: Шепчущая раковина, en: Whispering shell}
      notes:
        - ru: Глаза меняют цвет вместе с морем. Отвечает на вопросы раньше, чем их зададут.
          en: "[His|Her] eyes change colour with the sea. Answers questions before they are asked."
        - ru: Волосы никогда не просыхают. [Смешлив|Смешлива], но обиды помнит годами.
          en: "[His|Her] hair never dries. Quick to laugh, slow to forgive."

  - id: chaplain
    stats: [heart, word, mind, sword]
    specialisations:
      sword:
        - {ru: Выносливость, en: Endurance}
        - {ru: Разнимать драки, en: Breaking up fights}
      word:
        - {ru: Проповедь, en: Preaching}
        - {ru: Примирение, en: Peacemaking}
      mind:
        - {ru: Уход за больными, en: Nursing}
        - {ru: Старые книги, en: Old books}
      heart:
        - {ru: Изгнание духов, en: Banishing spirits}
        - {ru: Благословение, en: Blessing}
        - {ru: Твёрдая вера, en: Firm faith}
    pick:
      concept:
        - ru: "[Монах|Монахиня], [давший|давшая] обет не ночевать на суше"
          en: "[Monk|Nun] sworn never to sleep ashore"
        - ru: "[Раскаявшийся пират|Раскаявшаяся пиратка] с молитвенником"
          en: Repentant pirate with a prayer book
      gear:
        - {ru: Разбухший молитвенник, en: Waterlogged prayer book}
        - {ru: Медный колокольчик, en: Brass handbell}
        - {ru: Бинты, en: Bandages}
        - {ru: Связка свечей, en: Bundle of candles}
      notes:
        - ru: "[Круглолиц|Круглолица] и [добродушен|добродушна]. Из-под рукава выглядывает совсем не благочестивая татуировка."
          en: Round-faced and kindly. A far from pious tattoo peeps from one sleeve.
        - ru: "[Высок|Высока] и [суров|сурова]. Спорит с небесами вслух и порой побеждает."
          en: Tall and stern. Argues with heaven aloud, and sometimes wins.

  - id: diver
    stats: [heart, sword, mind, word]
    specialisations:
      sword:
        - {ru: Ныряние, en: Diving}
        - {ru: Острога, en: Fish spear}
        - {ru: Гребля, en: Paddling}
      word:
        - {ru: Островные обычаи, en: Island customs}
        - {ru: Язык жестов, en: Sign language}
      mind:
        - {ru: Рифы и течения, en: Reefs and currents}
        - {ru: Оценка жемчуга, en: Judging pearls}
      heart:
        - {ru: Дыхание под водой, en: Breathing water}
        - {ru: Зов морских тварей, en: Calling sea beasts}
        - {ru: Голоса утонувших, en: Hearing the drowned}
    pick:
      concept:
        - ru: "[Ныряльщик|Ныряльщица] за жемчугом, [которого|которую] вернуло море"
          en: Pearl diver whom the sea gave back
        - ru: "[Мальчишка, выросший|Девчонка, выросшая] среди тюленей"
          en: Foundling raised by seals
      gear:
        - {ru: Острога, en: Fish spear}
        - {ru: Чёрная жемчужина, en: Black pearl}
        - {ru: Нож из раковины, en: Shell knife}
        - {ru: Сеть, en: Net}
      notes:
        - ru: "[Смугл|Смугла], [гибок|гибка], моргает реже, чем принято. Не понимает, зачем нужны деньги."
          en: Sun-browned and supple; blinks less than most. Cannot see the point of money.
        - ru: На плече след акульих зубов. На суше робеет, в воде не боится ничего.
          en: A shark has left its mark on [his|her] shoulder. Shy on land, fearless in water.

  - id: guard
    level: npc
    stats: [sword, word, mind, heart]
    specialisations:
      sword:
        - {ru: Алебарда, en: Halberd}
        - {ru: Погоня, en: Giving chase}
      word:
        - {ru: Допрос, en: Interrogation}
        - {ru: Грозный окрик, en: Barking orders}
      mind:
        - {ru: Обыск, en: Searching}
        - {ru: Портовые закоулки, en: Back alleys}
      heart:
        - {ru: Бдительность, en: Vigilance}
        - {ru: Упрямство, en: Stubbornness}
    pick:
      concept:
        - ru: "[Портовый стражник|Портовая стражница] в конце долгой смены"
          en: Harbour guard at the end of a long shift
        - ru: Караульный солдат с мечтой о повышении
          en: Sentry who dreams of promotion
      gear:
        - {ru: Алебарда, en: Halberd}
        - {ru: Свисток, en: Whistle}
        - {ru: Кандалы, en: Manacles}
        - {ru: Фонарь, en: Lantern}
      notes:
        - ru: "[Простужен|Простужена] и [зол|зла] на весь свет. За горячий грог простит многое."
          en: Has a cold and a grudge. Will forgive a lot for hot grog.
        - ru: Мундир велик на два размера. Устав знает наизусть.
          en: The uniform is two sizes too big. Knows the regulations by heart.

  - id: pirate
    level: npc
    stats: [sword, heart, mind, word]
    specialisations:
      sword:
        - {ru: Тесак, en: Cutlass}
        - {ru: Абордаж, en: Boarding}
      word:
        - {ru: Запугивание, en: Intimidation}
        - {ru: Хвастовство, en: Boasting}
      mind:
        - {ru: Засады, en: Ambushes}
        - {ru: Делёж добычи, en: Dividing loot}
      heart:
        - {ru: Ярость, en: Fury}
        - {ru: Жадность, en: Greed}
    pick:
      concept:
        - ru: "[Пират, недовольный|Пиратка, недовольная] своей долей"
          en: Pirate unhappy with [his|her] share
        - ru: "[Наёмник, готовый|Наёмница, готовая] сменить хозяина"
          en: Cut-throat open to a better offer
      gear:
        - {ru: Щербатый тесак, en: Notched cutlass}
        - {ru: Пистолет, en: Pistol}
        - {ru: Обрывок карты, en: Scrap of a map}
        - {ru: Игральные кости, en: Dice}
      notes:
        - ru: "[Увешан|Увешана] амулетами и боится любой дурной приметы."
          en: Hung with charms and terrified of every omen.
        - ru: Нос сломан трижды. Громко хохочет и бьёт без предупреждения.
          en: Nose broken three times. Laughs loudly and strikes without warning.

  - id: merchant
    level: npc
    stats: [word, mind, heart, sword]
    specialisations:
      sword:
        - {ru: Таскать бочки, en: Hauling barrels}
        - {ru: Дубинка, en: Cudgel}
      word:
        - {ru: Торг, en: Haggling}
        - {ru: Слухи, en: Rumours}
      mind:
        - {ru: Счетоводство, en: Book-keeping}
        - {ru: Оценка товара, en: Appraisal}
      heart:
        - {ru: Нюх на выгоду, en: Nose for profit}
        - {ru: Недоверчивость, en: Suspicion}
    pick:
      concept:
        - ru: "[Хозяин|Хозяйка] таверны, где пьют в долг"
          en: Keeper of a tavern where everyone is in debt
        - ru: "[Скупщик|Скупщица] всего, что выбросит море"
          en: Dealer in whatever the sea throws up
      gear:
        - {ru: Долговая книга, en: Book of debts}
        - {ru: Неточные весы, en: Crooked scales}
        - {ru: Связка ключей, en: Bunch of keys}
        - {ru: Дубинка, en: Cudgel}
      notes:
        - ru: "[Румян|Румяна] и [радушен|радушна], пока не зайдёт речь о скидке."
          en: Rosy and welcoming until you mention a discount.
        - ru: Пальцы в чернилах. Каждую монету пробует на зуб.
          en: Has inky fingers and bites every coin.

  - id: fortune-teller
    level: npc
    stats: [heart, word, mind, sword]
    specialisations:
      sword:
        - {ru: Ловкость рук, en: Sleight of hand}
        - {ru: Скрыться в толпе, en: Slipping away}
      word:
        - {ru: Лесть, en: Flattery}
        - {ru: Мрачные намёки, en: Dark hints}
      mind:
        - {ru: Наблюдательность, en: Observation}
        - {ru: Снадобья, en: Remedies}
      heart:
        - {ru: Гадание, en: Fortune-telling}
        - {ru: Сглаз, en: Evil eye}
    pick:
      concept:
        - ru: "[Гадатель|Гадалка] с пристани, чьи выдумки стали сбываться"
          en: Quayside seer whose made-up fortunes have begun to come true
        - ru: "[Торговец|Торговка] попутным ветром"
          en: Pedlar of fair winds
      gear:
        - {ru: Гадальные карты, en: Fortune cards}
        - {ru: Связка амулетов, en: String of charms}
        - {ru: Мутное зеркальце, en: Clouded mirror}
        - {ru: Ручная галка, en: Tame jackdaw}
      notes:
        - ru: Глаза разного цвета. Говорит шёпотом, чтобы слушали внимательнее.
          en: Has odd-coloured eyes. Whispers so that people listen harder.
        - ru: "[Закутан|Закутана] в три платка. Вздыхает, едва взглянув на вашу ладонь."
          en: Wrapped in three shawls. Sighs at the first glimpse of your palm.
