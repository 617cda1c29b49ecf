name: {ru: Йонас Тихий, en: Quiet Jonas}
concept:
  ru: "Заклинатель ветра: с бурей говорит охотнее, чем с людьми"
  en: Wind-caller who would sooner talk to a gale than to people
portrait: face man hat beard worried 9
attributes:
  sword:
    base: 4
    specialisations:
      - name: {ru: Плавание, en: Swimming}
        level: 2
      - name: {ru: Гарпун, en: Harpoon}
        level: 1
  word:
    base: 2
    specialisations:
      - name: {ru: Морские предания, en: Sea lore}
        level: 1
  mind:
    base: 3
    specialisations:
      - name: {ru: Приметы погоды, en: Weather signs}
        level: 2
  heart:
    base: 6
    specialisations:
      - name: {ru: Зов ветра, en: Calling the wind}
        level: 3
      - name: {ru: Вещие сны, en: Prophetic dreams}
        level: 2
gear:
  - name: {ru: Костяная дудка, en: Bone whistle}
  - name: {ru: Шнур с тремя ветрами, en: Cord with three winds tied in}
  - name: {ru: Гарпун, en: Harpoon}
hook:
  ru: Однажды взял у моря попутный ветер в долг и не спросил о цене. Теперь прибой каждую ночь зовёт его по имени.
  en: Once borrowed a fair wind from the sea without asking the price. Now the surf calls his name every night.
tie:
  ru: Лучано Белл говорит за нас обоих. Он был на борту, когда я занял ветер, и ни разу не попрекнул.
  en: Luciano Bell talks for us both. He was aboard when I borrowed the wind, and has never blamed me.
notes:
  ru: Огромный, в вязаной шапке. Борода шевелится даже в штиль. Чаще кивает, чем отвечает.
  en: Huge, in a knitted cap. His beard stirs even in a calm. Nods more often than he answers.
