- id: operator
  name: {ru: Оператор, en: Operator}
  effect:
    ru: Тот, кого вы направляете, может бросать ваши Разум и Волю вместо своих.
    en: Anyone you are guiding may roll your Mind and Will in place of their own.

- id: plan-b
  name: {ru: План Б, en: Plan B}
  effect:
    ru: "Раз за сцену отмените провал союзника в решающем броске: он меняет подход или, с вашей подстраховкой, пробует снова с +1d6."
    en: "Once a scene, undo an ally’s failure on a crucial roll: they change approach, or try again at +1d6 thanks to your backup."

- id: golden-hour
  name: {ru: Золотой час, en: Golden Hour}
  effect:
    ru: Простейшей аптечки вам хватит, чтобы стабилизировать смертельно раненного союзника.
    en: Basic medical supplies are all you need to stabilise a fatally wounded ally.

- id: second-wind
  name: {ru: Второе дыхание, en: Second Wind}
  effect:
    ru: Раз за сцену при 0 стресса совершите одно действие с 3d6 в характеристике и без штрафов. Затем получите травму.
    en: Once a scene, at 0 stress, take one action with 3d6 in the attribute and no penalties. Then gain a trauma.

- id: street-sense
  name: {ru: Уличное чутьё, en: Street Sense}
  effect:
    ru: За 2 стресса задайте ведущему вопрос вроде «Что здесь сейчас опаснее всего?». Он ответит честно.
    en: Spend 2 stress to ask something like “What is the worst danger here right now?” The GM answers honestly.

- id: deep-diagnostics
  name: {ru: Глубокая диагностика, en: Deep Diagnostics}
  effect:
    ru: "Провалив ремонт или доработку техники, потратьте 1 стресс: у следующего броска будет высокий эффект."
    en: When you fail to repair or upgrade a machine, spend 1 stress to give the next roll high effect.

- id: adrenaline
  name: {ru: Адреналин, en: Adrenaline}
  effect:
    ru: Первая рана не сказывается на вас до конца боя или сцены.
    en: Your first wound has no effect until the fight or scene is over.

- id: meditation
  name: {ru: Медитация, en: Meditation}
  effect:
    ru: Любой отдых возвращает вам на 1 стресс больше.
    en: Every rest gives you back 1 extra stress.

- id: fast-healer
  name: {ru: Как на собаке, en: Fast Healer}
  effect:
    ru: +1d6 к любому броску на ваше лечение.
    en: +1d6 on any roll made to heal you.

- id: unbending
  name: {ru: Несгибаемый, en: Unbending}
  effect:
    ru: Испытание против урона можно проходить Волей вместо Тела.
    en: You may roll Will instead of Body to resist damage.

- id: terminator
  name: {ru: Терминатор, en: Terminator}
  effect:
    ru: +1d6 к испытаниям против урона.
    en: +1d6 when you resist damage.

- id: daredevil
  name: {ru: Сорвиголова, en: Daredevil}
  effect:
    ru: +1d6 к отчаянным броскам, но −1d6 к испытаниям против их последствий.
    en: +1d6 on desperate rolls, but −1d6 when you resist their consequences.

- id: bodyguard
  name: {ru: Телохранитель, en: Bodyguard}
  effect:
    ru: +1d6, когда вы прикрываете напарника.
    en: +1d6 when you cover a partner.

- id: battering-ram
  name: {ru: Таран, en: Battering Ram}
  effect:
    ru: +1 уровень эффекта, когда вы выбиваете дверь или ломаете преграду.
    en: +1 level of effect when you break down a door or barrier.
  extra: true

- id: close-quarters
  name: {ru: Ближний бой, en: Close Quarters}
  effect:
    ru: "+1d6 в рукопашной, когда тесно: в лифте, коридоре, машине."
    en: "+1d6 hand to hand in a tight space: a lift, a corridor, a car."
  extra: true

- id: head-for-heights
  name: {ru: Верхолаз, en: Head for Heights}
  effect:
    ru: Когда вы работаете на высоте со страховкой, риск на уровень ниже.
    en: Risk is one level lower when you work at height on a rope.
  extra: true

- id: flat-out
  name: {ru: Газ в пол, en: Flat Out}
  effect:
    ru: +1d6 за рулём, когда вы гонитесь за кем-то или уходите от погони.
    en: +1d6 at the wheel in a chase, whichever end of it you are on.
  extra: true

- id: frogman
  name: {ru: Ихтиандр, en: Frogman}
  effect:
    ru: +1d6, когда вы ныряете или работаете под водой.
    en: +1d6 when you dive or work under water.
  extra: true

- id: rescuer
  name: {ru: Спасатель, en: Rescuer}
  effect:
    ru: +1d6, когда вы выносите человека из опасного места.
    en: +1d6 when you carry someone out of danger.
  extra: true

- id: hard-stare
  name: {ru: Тяжёлый взгляд, en: Hard Stare}
  effect:
    ru: +1 уровень эффекта, когда вы запугиваете кого-то один на один.
    en: +1 level of effect when you intimidate someone one to one.
  extra: true

- id: negotiator
  name: {ru: Переговорщик, en: Negotiator}
  effect:
    ru: Когда вы без оружия уговариваете вооружённого, риск на уровень ниже.
    en: Risk is one level lower when you go unarmed to talk down someone armed.
  extra: true

- id: borrowed-face
  name: {ru: Чужое лицо, en: Borrowed Face}
  effect:
    ru: +1d6, когда вы выдаёте себя за человека, которого успели изучить.
    en: +1d6 to pass as a particular person whom you have studied.
  extra: true

- id: little-black-book
  name: {ru: Старые связи, en: Little Black Book}
  effect:
    ru: Раз до нового отдыха флешбэк о нужном знакомстве стоит на 1 стресс меньше.
    en: Once between rests, a flashback about a contact costs 1 stress less.
  extra: true

- id: follow-my-lead
  name: {ru: Делай как я, en: Follow My Lead}
  effect:
    ru: Возглавляя групповое действие, вы не платите за первый провал.
    en: When you lead a group action, the first failure costs you nothing.
  extra: true

- id: polyglot
  name: {ru: Полиглот, en: Polyglot}
  effect:
    ru: Вы свободно говорите на пяти языках. Какие это языки, решайте по ходу игры.
    en: You are fluent in five languages. Decide which as they come up in play.
  extra: true

- id: good-listener
  name: {ru: По душам, en: Good Listener}
  effect:
    ru: +1 уровень эффекта, когда вы что-то выведываете в дружеской беседе.
    en: +1 level of effect when you draw someone out in friendly conversation.
  extra: true

- id: centre-stage
  name: {ru: Гвоздь программы, en: Centre Stage}
  effect:
    ru: +1d6, когда вы отвлекаете внимание на себя, чтобы не заметили напарника.
    en: +1d6 to draw all eyes so that a partner goes unnoticed.
  extra: true

- id: kind-word
  name: {ru: Доброе слово, en: Kind Word}
  effect:
    ru: Один напарник, который отдыхает вместе с вами, восстанавливает на 1 стресс больше.
    en: One partner who rests with you regains 1 extra stress.
  extra: true

- id: safecracker
  name: {ru: Медвежатник, en: Safecracker}
  effect:
    ru: +1d6, когда вы вскрываете сейф или механический замок.
    en: +1d6 to open a safe or a mechanical lock.
  extra: true

- id: back-door
  name: {ru: Чёрный ход, en: Back Door}
  effect:
    ru: +1 уровень эффекта, когда вы взламываете компьютер, до которого добрались лично.
    en: +1 level of effect when you hack a computer you can lay hands on.
  extra: true

- id: light-fingers
  name: {ru: Ловкость рук, en: Light Fingers}
  effect:
    ru: +1d6, когда вы незаметно берёте или подбрасываете мелкую вещь.
    en: +1d6 to lift or plant a small object unseen.
  extra: true

- id: gaffer-tape
  name: {ru: Синяя изолента, en: Gaffer Tape}
  effect:
    ru: Когда вы чините технику, неподходящий инструмент не повышает риск.
    en: Unsuitable tools do not raise the risk when you repair a machine.
  extra: true

- id: total-recall
  name: {ru: Фотопамять, en: Total Recall}
  effect:
    ru: Вы в точности помните любое лицо, план или страницу, которые успели рассмотреть.
    en: You remember exactly any face, map or page that you have had a good look at.
  extra: true

- id: forger
  name: {ru: Чистая липа, en: Forger}
  effect:
    ru: +1 уровень эффекта тому, кто предъявляет подделанный вами документ.
    en: +1 level of effect for anyone presenting papers that you forged.
  extra: true

- id: eye-in-the-sky
  name: {ru: Глаз в небе, en: Eye in the Sky}
  effect:
    ru: +1d6, когда вы ведёте разведку через дрон или камеры наблюдения.
    en: +1d6 to scout through a drone or security cameras.
  extra: true

- id: just-in-case
  name: {ru: На всякий случай, en: Just in Case}
  effect:
    ru: Раз до нового отдыха флешбэк о припасённой вещи стоит на 1 стресс меньше.
    en: Once between rests, a flashback about a packed item costs 1 stress less.
  extra: true

- id: steady-aim
  name: {ru: На выдохе, en: Steady Aim}
  effect:
    ru: +1d6 к первому выстрелу с заранее выбранной позиции.
    en: +1d6 on your first shot from a position chosen in advance.
  extra: true

- id: sapper
  name: {ru: Сапёр, en: Sapper}
  effect:
    ru: Когда вы обезвреживаете бомбу или ловушку, риск на уровень ниже.
    en: Risk is one level lower when you disarm a bomb or a trap.
  extra: true

- id: field-surgeon
  name: {ru: Полевой хирург, en: Field Surgeon}
  effect:
    ru: +1d6, когда вы лечите чужие раны, ожоги и переломы.
    en: +1d6 to treat someone else’s wounds, burns or fractures.
  extra: true

- id: tracker
  name: {ru: Следопыт, en: Tracker}
  effect:
    ru: +1 уровень эффекта, когда вы читаете следы или осматриваете место происшествия.
    en: +1 level of effect when you read tracks or search the scene of an incident.
  extra: true

- id: shadow
  name: {ru: Тень, en: Shadow}
  effect:
    ru: +1d6, когда вы в одиночку ведёте за кем-то слежку.
    en: +1d6 when you tail someone on your own.
  extra: true

- id: cool-head
  name: {ru: Холодная голова, en: Cool Head}
  effect:
    ru: +1d6 к испытаниям против страха и паники.
    en: +1d6 when you resist fear or panic.
  extra: true
