names:
  callsign:
    any:
      - {ru: Барсук, en: Badger}
      - {ru: Ворон, en: Raven}
      - {ru: Выдра, en: Otter}
      - {ru: Гюрза, en: Viper}
      - {ru: Дрозд, en: Thrush}
      - {ru: Ёж, en: Hedgehog}
      - {ru: Зубр, en: Bison}
      - {ru: Коршун, en: Kite}
      - {ru: Куница, en: Marten}
      - {ru: Мангуст, en: Mongoose}
      - {ru: Оса, en: Wasp}
      - {ru: Рысь, en: Lynx}
      - {ru: Сверчок, en: Cricket}
      - {ru: Филин, en: Owl}
      - {ru: Цапля, en: Heron}
      - {ru: Шершень, en: Hornet}
      - {ru: Азимут, en: Bearing}
      - {ru: Бритва, en: Razor}
      - {ru: Гвоздь, en: Nail}
      - {ru: Домино, en: Domino}
      - {ru: Джокер, en: Joker}
      - {ru: Игла, en: Needle}
      - {ru: Компас, en: Compass}
      - {ru: Линза, en: Lens}
      - {ru: Маяк, en: Beacon}
      - {ru: Пробка, en: Cork}
      - {ru: Радар, en: Radar}
      - {ru: Скрепка, en: Paperclip}
      - {ru: Туз, en: Ace}
      - {ru: Фитиль, en: Fuse}
      - {ru: Шифр, en: Cipher}
      - {ru: Якорь, en: Anchor}
      - {ru: Вьюга, en: Blizzard}
      - {ru: Гром, en: Thunder}
      - {ru: Дым, en: Smoke}
      - {ru: Иней, en: Frost}
      - {ru: Мираж, en: Mirage}
      - {ru: Полночь, en: Midnight}
      - {ru: Туман, en: Fog}
      - {ru: Эхо, en: Echo}
      - {ru: Графит, en: Graphite}
      - {ru: Кварц, en: Quartz}
      - {ru: Кобальт, en: Cobalt}
      - {ru: Ртуть, en: Mercury}
      - {ru: Янтарь, en: Amber}
      - {ru: Перец, en: Pepper}
      - {ru: Полынь, en: Wormwood}
      - {ru: Танго, en: Tango}
  real_name:
    female:
      - {ru: Анна Белова, en: Anna Belova}
      - {ru: Алия Сафина, en: Aliya Safina}
      - {ru: Дарья Громова, en: Daria Gromova}
      - {ru: Ева Новак, en: Eva Novak}
      - {ru: Елена Руденко, en: Elena Rudenko}
      - {ru: Зоя Климова, en: Zoya Klimova}
      - {ru: Инга Берзиня, en: Inga Berzina}
      - {ru: Ирина Цой, en: Irina Tsoi}
      - {ru: Кира Вольская, en: Kira Volskaya}
      - {ru: Клара Фогель, en: Klara Vogel}
      - {ru: Лейла Мамедова, en: Leila Mamedova}
      - {ru: Лидия Орлова, en: Lydia Orlova}
      - {ru: Майя Гуревич, en: Maya Gurevich}
      - {ru: Мария Коста, en: Maria Costa}
      - {ru: Надежда Седых, en: Nadezhda Sedykh}
      - {ru: Нино Беридзе, en: Nino Beridze}
      - {ru: Нора Линд, en: Nora Lind}
      - {ru: Полина Жукова, en: Polina Zhukova}
      - {ru: Рут Окафор, en: Ruth Okafor}
      - {ru: Софья Акопян, en: Sofia Hakobyan}
      - {ru: Тамара Лебедь, en: Tamara Lebed}
      - {ru: Ханна Рид, en: Hannah Reed}
      - {ru: Юлия Мороз, en: Yulia Moroz}
      - {ru: Яна Ковальчик, en: Jana Kowalczyk}
    male:
      - {ru: Андрей Волков, en: Andrei Volkov}
      - {ru: Арам Саркисян, en: Aram Sargsyan}
      - {ru: Артём Зорин, en: Artyom Zorin}
      - {ru: Борис Левин, en: Boris Levin}
      - {ru: Вадим Крылов, en: Vadim Krylov}
      - {ru: Виктор Пак, en: Viktor Pak}
      - {ru: Георгий Долидзе, en: Giorgi Dolidze}
      - {ru: Глеб Назаров, en: Gleb Nazarov}
      - {ru: Даниэль Морено, en: Daniel Moreno}
      - {ru: Денис Ткаченко, en: Denys Tkachenko}
      - {ru: Егор Лапин, en: Yegor Lapin}
      - {ru: Ерлан Садыков, en: Yerlan Sadykov}
      - {ru: Игорь Черных, en: Igor Chernykh}
      - {ru: Йонас Келлер, en: Jonas Keller}
      - {ru: Марк Резник, en: Mark Reznik}
      - {ru: Матвей Сомов, en: Matvei Somov}
      - {ru: Омар Хаддад, en: Omar Haddad}
      - {ru: Оуэн Прайс, en: Owen Price}
      - {ru: Павел Дворжак, en: Pavel Dvorak}
      - {ru: Руслан Галиев, en: Ruslan Galiev}
      - {ru: Семён Карпов, en: Semyon Karpov}
      - {ru: Томас Берг, en: Tomas Berg}
      - {ru: Фёдор Ильин, en: Fyodor Ilyin}
      - {ru: Эмиль Рено, en: Emile Renaud}

archetypes:
  - id: breacher
    stats: [body, will, mind, persona]
    pick:
      talents: [battering-ram, close-quarters, terminator, adrenaline, sapper, follow-my-lead, second-wind]
      temperament:
        - ru: Сначала делает, потом спрашивает, можно ли было.
          en: Acts first and asks permission afterwards.
        - ru: Говорит громко и коротко, будто отдаёт команды.
          en: Speaks in short, loud bursts, like orders.
        - ru: "[Добродушен|Добродушна], пока не тронут своих."
          en: Easy-going until a friend is threatened.
      appearance:
        - ru: Рост [188|176] см, вес [102|79] кг. Широкие плечи, сбитые костяшки, стрижка под машинку.
          en: Height [188|176] cm, weight [102|79] kg. Broad shoulders, skinned knuckles, a buzz cut.
        - ru: Рост [179|168] см, вес [94|74] кг. [Коренастый|Коренастая], с мощной шеей и шрамом через бровь.
          en: Height [179|168] cm, weight [94|74] kg. Stocky and thick-necked, with a scar through one eyebrow.
        - ru: Рост [195|183] см, вес [112|86] кг. Тяжёлая походка, армейские ботинки, куртка трещит по швам.
          en: Height [195|183] cm, weight [112|86] kg. A heavy tread, army boots, a jacket straining at the seams.

  - id: minder
    stats: [body, persona, will, mind]
    pick:
      talents: [bodyguard, hard-stare, close-quarters, street-sense, rescuer, fast-healer, terminator]
      temperament:
        - ru: "[Безупречно вежлив|Безупречно вежлива] и никогда не улыбается."
          en: Faultlessly polite and never smiles.
        - ru: Опекает всех подряд и проверяет, кто поел.
          en: Fusses over everyone and checks that they have eaten.
        - ru: Держится на полшага позади и смотрит людям на руки.
          en: Keeps half a pace behind and watches people’s hands.
      appearance:
        - ru: Рост [186|177] см, вес [92|72] кг. Прямая спина, серый костюм, тёмные очки в любую погоду.
          en: Height [186|177] cm, weight [92|72] kg. Straight back, grey suit, dark glasses in all weathers.
        - ru: Рост [182|171] см, вес [96|75] кг. Борцовские плечи, сломанные уши, мягкий голос.
          en: Height [182|171] cm, weight [96|75] kg. A wrestler’s shoulders, cauliflower ears, a soft voice.
        - ru: Рост [190|180] см, вес [89|70] кг. Длинные руки, ранняя седина, свободный плащ.
          en: Height [190|180] cm, weight [89|70] kg. Long arms, early grey hair, a loose raincoat.

  - id: stunt-driver
    stats: [body, mind, persona, will]
    pick:
      talents: [flat-out, daredevil, head-for-heights, frogman, adrenaline, fast-healer, gaffer-tape]
      temperament:
        - ru: "На слово «невозможно» отвечает: «Засекай время»."
          en: Answers “impossible” with “time me”.
        - ru: Вечно жуёт жвачку и барабанит пальцами.
          en: Forever chewing gum and drumming [his|her] fingers.
        - ru: Зевает на совещаниях и оживает на скорости.
          en: Yawns through briefings and wakes up at speed.
      appearance:
        - ru: Рост [174|164] см, вес [70|56] кг. [Поджарый|Поджарая], с выгоревшими волосами и щербатой улыбкой.
          en: Height [174|164] cm, weight [70|56] kg. Lean, with sun-bleached hair and a gap-toothed grin.
        - ru: Рост [178|169] см, вес [76|61] кг, [худощавый|худощавая]. Кожаная куртка, перчатки без пальцев, едва заметная хромота.
          en: Height [178|169] cm, weight [76|61] kg, lean. Leather jacket, fingerless gloves, a very slight limp.
        - ru: Рост [170|160] см, вес [66|53] кг. Фигура [гимнаста|гимнастки], пластырь на переносице, яркие кеды.
          en: Height [170|160] cm, weight [66|53] kg. A gymnast’s build, a plaster on the nose, bright trainers.

  - id: grifter
    stats: [persona, mind, will, body]
    pick:
      talents: [borrowed-face, light-fingers, good-listener, forger, centre-stage, polyglot, plan-b]
      temperament:
        - ru: Со всеми на «ты» через минуту после знакомства.
          en: Everyone’s old friend within a minute.
        - ru: Незаметно перенимает говор и жесты собеседника.
          en: Slips into the accent and gestures of whoever is talking.
        - ru: Каждый раз рассказывает о своём детстве по-новому.
          en: Has a different childhood every time you ask.
      appearance:
        - ru: Рост [181|171] см, вес [75|58] кг. [Стройный|Стройная], с ямочками на щеках и очень честными глазами.
          en: Height [181|171] cm, weight [75|58] kg. Slim, with dimples and remarkably honest eyes.
        - ru: Рост [176|166] см, вес [72|57] кг, [стройный|стройная]. Подвижное лицо без возраста, очки с простыми стёклами.
          en: Height [176|166] cm, weight [72|57] kg, slim. A mobile, ageless face and glasses with plain lenses.
        - ru: Рост [184|174] см, вес [82|64] кг, [подтянутый|подтянутая]. Ровный загар, светлый льняной костюм, поддельные часы.
          en: Height [184|174] cm, weight [82|64] kg, trim. An even tan, a pale linen suit, a fake watch.

  - id: mediator
    stats: [persona, will, mind, body]
    pick:
      talents: [negotiator, good-listener, kind-word, cool-head, polyglot, little-black-book, street-sense]
      temperament:
        - ru: Говорит так тихо, что все замолкают.
          en: Speaks so quietly that the room falls silent.
        - ru: Помнит всех по именам и никого не перебивает.
          en: Remembers every name and never interrupts.
        - ru: В разгар ссоры предлагает выпить чаю.
          en: Offers tea at the height of a quarrel.
      appearance:
        - ru: Рост [177|165] см, вес [86|70] кг. Круглое лицо, морщинки у глаз, мягкий кардиган.
          en: Height [177|165] cm, weight [86|70] kg. A round face, laughter lines, a soft cardigan.
        - ru: Рост [183|173] см, вес [78|62] кг, [худощавый|худощавая]. Серебряные виски, внимательный взгляд, закатанные рукава.
          en: Height [183|173] cm, weight [78|62] kg, spare. Silver temples, an attentive gaze, rolled-up sleeves.
        - ru: Рост [172|161] см, вес [74|59] кг. [Плотный|Плотная], с низким голосом, всегда в шарфе.
          en: Height [172|161] cm, weight [74|59] kg. Compact and deep-voiced, never without a scarf.

  - id: commander
    stats: [persona, body, will, mind]
    pick:
      talents: [follow-my-lead, plan-b, hard-stare, kind-word, second-wind, little-black-book, rescuer]
      temperament:
        - ru: Хвалит при всех, отчитывает наедине.
          en: Praises in public and scolds in private.
        - ru: Раздаёт поручения, даже когда заказывает обед.
          en: Hands out assignments even when ordering lunch.
        - ru: Шутит тем чаще, чем хуже идут дела.
          en: Jokes more as things get worse.
      appearance:
        - ru: Рост [185|175] см, вес [88|69] кг. Военная выправка, обветренное лицо, начищенные ботинки.
          en: Height [185|175] cm, weight [88|69] kg. A soldier’s bearing, a weathered face, polished boots.
        - ru: Рост [173|163] см, вес [80|63] кг. [Крепкий|Крепкая], с хриплым голосом и шрамом на подбородке.
          en: Height [173|163] cm, weight [80|63] kg. Sturdy and hoarse, with a scar on the chin.
        - ru: Рост [189|178] см, вес [91|71] кг, [плечистый|плечистая]. Орлиный нос, светлые глаза, старая лётная куртка.
          en: Height [189|178] cm, weight [91|71] kg, broad-shouldered. A hooked nose, pale eyes, an old flying jacket.

  - id: hacker
    stats: [mind, will, persona, body]
    pick:
      talents: [back-door, operator, eye-in-the-sky, total-recall, forger, deep-diagnostics, plan-b]
      temperament:
        - ru: Отвечает, не отрываясь от экрана.
          en: Answers without looking up from the screen.
        - ru: Вечно всех поправляет и не видит, что это злит.
          en: Corrects people and never notices that it annoys them.
        - ru: Днём клюёт носом, ночью не закрывает рта.
          en: Dozes by day and won’t stop talking at night.
      appearance:
        - ru: Рост [183|170] см, вес [66|52] кг. [Худой и бледный|Худая и бледная], в чёрной толстовке, с наушниками на шее.
          en: Height [183|170] cm, weight [66|52] kg. Thin and pale, in a black hoodie, headphones round the neck.
        - ru: Рост [174|162] см, вес [90|73] кг. Пухлые щёки, зелёная чёлка, футболка забытой группы.
          en: Height [174|162] cm, weight [90|73] kg. Plump cheeks, a green fringe, a forgotten band’s T-shirt.
        - ru: Рост [177|166] см, вес [69|55] кг, [щуплый|щуплая]. Острые скулы, покрасневшие глаза, рубашка застёгнута доверху.
          en: Height [177|166] cm, weight [69|55] kg, slight. Sharp cheekbones, red-rimmed eyes, a shirt buttoned to the top.

  - id: mechanic
    stats: [mind, body, will, persona]
    pick:
      talents: [deep-diagnostics, gaffer-tape, just-in-case, eye-in-the-sky, flat-out, sapper, battering-ram]
      temperament:
        - ru: Разбирает всё, что попадает в руки.
          en: Takes apart anything left within reach.
        - ru: Ругает чужую работу и напевает за своей.
          en: Curses other people’s work and hums over [his|her] own.
        - ru: На любой вопрос отвечает чертежом на салфетке.
          en: Answers every question with a sketch on a napkin.
      appearance:
        - ru: Рост [178|167] см, вес [88|70] кг. Сильные руки в машинном масле, комбинезон с дюжиной карманов.
          en: Height [178|167] cm, weight [88|70] kg. Strong, oily hands and overalls with a dozen pockets.
        - ru: Рост [171|159] см, вес [73|56] кг, [коренастый|коренастая]. Опалённые брови, карандаш за ухом, очки на лбу.
          en: Height [171|159] cm, weight [73|56] kg, stocky. Singed eyebrows, a pencil behind one ear, goggles pushed up.
        - ru: Рост [187|176] см, вес [81|65] кг. [Долговязый|Долговязая], в клетчатой рубашке, без фаланги на мизинце.
          en: Height [187|176] cm, weight [81|65] kg. Lanky, in a checked shirt, missing the tip of a little finger.

  - id: burglar
    stats: [mind, body, persona, will]
    pick:
      talents: [safecracker, light-fingers, head-for-heights, shadow, just-in-case, street-sense, daredevil]
      temperament:
        - ru: Появляется бесшумно и уходит не прощаясь.
          en: Arrives without a sound and leaves without a goodbye.
        - ru: Катает монету по костяшкам и приценивается к мебели.
          en: Rolls a coin over [his|her] knuckles while pricing the furniture.
        - ru: "[Суеверен|Суеверна]: стучит по дереву и не свистит в доме."
          en: "Superstitious: touches wood and walks round ladders."
      appearance:
        - ru: Рост [168|158] см, вес [61|49] кг. [Гибкий|Гибкая], с пальцами [пианиста|пианистки], в мягких туфлях.
          en: Height [168|158] cm, weight [61|49] kg. Supple, with a pianist’s fingers and soft shoes.
        - ru: Рост [175|165] см, вес [68|54] кг, [худощавый|худощавая]. Лицо, которое тут же забываешь, и куртка курьера.
          en: Height [175|165] cm, weight [68|54] kg, slim. An instantly forgettable face and a courier’s jacket.
        - ru: Рост [180|170] см, вес [71|57] кг. Узкие плечи, тёмная водолазка, родинка под глазом.
          en: Height [180|170] cm, weight [71|57] kg. Narrow shoulders, a dark polo neck, a mole under one eye.

  - id: medic
    stats: [will, mind, persona, body]
    pick:
      talents: [golden-hour, field-surgeon, cool-head, kind-word, rescuer, just-in-case, meditation]
      temperament:
        - ru: Шутит мрачно, перевязывает бережно.
          en: Has a grim sense of humour and gentle hands.
        - ru: Спрашивает «как спалось?» и ждёт подробного ответа.
          en: Asks how you slept and expects a full answer.
        - ru: Никогда не бежит и всегда успевает.
          en: Never runs and is never late.
      appearance:
        - ru: Рост [179|168] см, вес [77|60] кг, [подтянутый|подтянутая]. Тени под глазами, коротко остриженные ногти, запах антисептика.
          en: Height [179|168] cm, weight [77|60] kg, trim. Shadowed eyes, clipped nails, a smell of antiseptic.
        - ru: Рост [184|172] см, вес [95|78] кг. [Крупный|Крупная], с тёплыми руками и очками на шнурке.
          en: Height [184|172] cm, weight [95|78] kg. Large and warm-handed, with glasses on a cord.
        - ru: Рост [172|162] см, вес [67|54] кг. [Сухощавый|Сухощавая], в выцветшей куртке скорой помощи.
          en: Height [172|162] cm, weight [67|54] kg. Lean, in a faded ambulance jacket.

  - id: marksman
    stats: [will, body, mind, persona]
    pick:
      talents: [steady-aim, tracker, shadow, meditation, unbending, cool-head, frogman]
      temperament:
        - ru: Может час просидеть не шелохнувшись.
          en: Can sit for an hour without stirring.
        - ru: Долго думает и отвечает одним словом.
          en: Thinks at length and answers in one word.
        - ru: Раскладывает вещи по линейке и не даёт их трогать.
          en: Lines up [his|her] things just so and lets nobody touch them.
      appearance:
        - ru: Рост [180|170] см, вес [74|59] кг, [поджарый|поджарая]. Вечный прищур, тёмный загар, выцветшая кепка.
          en: Height [180|170] cm, weight [74|59] kg, lean. A permanent squint, a deep tan, a faded cap.
        - ru: Рост [173|163] см, вес [69|55] кг. [Жилистый|Жилистая], с немигающими серыми глазами, в штормовке.
          en: Height [173|163] cm, weight [69|55] kg. Wiry, with unblinking grey eyes and a canvas anorak.
        - ru: Рост [186|175] см, вес [83|66] кг, [плечистый|плечистая]. Скупые движения, волосы собраны в хвост, шрам на скуле.
          en: Height [186|175] cm, weight [83|66] kg, broad-shouldered. Economical movements, hair tied back, a scar on one cheekbone.

  - id: investigator
    stats: [will, persona, mind, body]
    pick:
      talents: [tracker, total-recall, shadow, hard-stare, unbending, good-listener, street-sense]
      temperament:
        - ru: Всё записывает и задаёт неудобные вопросы.
          en: Writes it all down and repeats the awkward question.
        - ru: Выглядит [рассеянным|рассеянной], но цитирует вас дословно.
          en: Seems absent-minded, then quotes you word for word.
        - ru: Не верит на слово даже прогнозу погоды.
          en: Won’t take even the weather forecast on trust.
      appearance:
        - ru: Рост [176|166] см, вес [83|67] кг, [грузный|грузная]. Тяжёлые веки, чернила на пальцах, пальто с оттянутыми карманами.
          en: Height [176|166] cm, weight [83|67] kg, heavy-set. Heavy eyelids, inky fingers, a coat with sagging pockets.
        - ru: Рост [188|177] см, вес [79|63] кг. [Высокий и угловатый|Высокая и угловатая], с цепким взглядом и чёрным зонтом.
          en: Height [188|177] cm, weight [79|63] kg. Tall and angular, with a sharp eye and a black umbrella.
        - ru: Рост [171|160] см, вес [76|58] кг, [полноватый|полноватая]. [Седые усы|Седой пучок], твидовый пиджак, пухлый блокнот на резинке.
          en: Height [171|160] cm, weight [76|58] kg, plump. A grey [moustache|bun], a tweed jacket, a fat notebook.
