name: {ru: Доктор Финч, en: Doctor Finch}
concept:
  ru: "Судовой врач: бранит больных, но ни одного не бросил"
  en: Ship’s surgeon who scolds every patient and gives up on none
portrait: face man bald grey glasses stern 5
attributes:
  sword:
    base: 2
    specialisations:
      - name: {ru: Крепкая хватка, en: Firm grip}
        level: 1
  word:
    base: 3
    specialisations:
      - name: {ru: Расспросы, en: Probing questions}
        level: 2
  mind:
    base: 6
    specialisations:
      - name: {ru: Хирургия, en: Surgery}
        level: 3
      - name: {ru: Яды и снадобья, en: Poisons and remedies}
        level: 2
  heart:
    base: 4
    specialisations:
      - name: {ru: Утешение, en: Giving comfort}
        level: 2
      - name: {ru: Стойкость, en: Fortitude}
        level: 1
gear:
  - name: {ru: Хирургический набор, en: Surgeon’s instruments}
  - name: {ru: Сундучок с лекарствами, en: Medicine chest}
  - name: {ru: Фляга рома, en: Flask of rum}
hook:
  ru: Своей рукой подписал свидетельство о смерти прежнего капитана. Вчера тот раскланялся с ним на рыбном рынке.
  en: Signed the last captain’s death certificate himself. Yesterday the man bowed to him in the fish market.
tie:
  ru: Агата Норд не спит ночами из-за своей звезды. Я браню её, а сам ношу ей чай на палубу.
  en: Agatha Noord sits up all night with that star. I scold her, and carry her tea up on deck.
notes:
  ru: Лысина, очки, рукава вечно закатаны. Вместо «здравствуйте» говорит «покажите язык».
  en: Bald and bespectacled, sleeves always rolled. Says “Show me your tongue” in place of hello.
