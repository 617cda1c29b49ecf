name: {ru: Лучано Белл, en: Luciano Bell}
concept:
  ru: Судовой торговец, у которого в каждом порту друг и кредитор
  en: Ship’s trader with a friend and a creditor in every port
portrait: face man short moustache sly 9
attributes:
  sword:
    base: 3
    specialisations:
      - name: {ru: Ловкое бегство, en: Quick getaways}
        level: 2
  word:
    base: 6
    specialisations:
      - name: {ru: Торг, en: Haggling}
        level: 3
      - name: {ru: Небылицы, en: Tall tales}
        level: 2
  mind:
    base: 4
    specialisations:
      - name: {ru: Подделка бумаг, en: Forgery}
        level: 2
      - name: {ru: Карточные игры, en: Card games}
        level: 1
  heart:
    base: 2
    specialisations:
      - name: {ru: Кураж, en: Bravado}
        level: 1
gear:
  - name: {ru: Почти новый камзол, en: Nearly new dress coat}
  - name: {ru: Печати трёх таможен, en: Three customs seals}
  - name: {ru: Колода карт, en: Pack of cards}
hook:
  ru: Продал один и тот же остров двум губернаторам. Острова не существовало, но на днях его видели с проходящего брига.
  en: Sold the same island to two governors. It did not exist, but last week a passing brig sighted it.
tie:
  ru: Ирма Кестрел сняла меня с виселицы. Это единственный долг, который я намерен вернуть.
  en: Irma Kestrel cut me down from a gallows. It is the one debt that I mean to repay.
notes:
  ru: Холёные усы, чужие перстни. Всех зовёт «друг мой» и садится поближе к выходу.
  en: A fine moustache and borrowed rings. Calls everyone “my friend” and sits near the door.
