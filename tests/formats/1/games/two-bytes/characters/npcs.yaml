- name: {ru: Сержант Брок, en: Sergeant Brock}
  level: npc
  concept:
    ru: Таможенник, которому год до пенсии
    en: Customs guard a year from his pension
  attributes:
    sword:
      base: 3
      specialisations:
        - name: {ru: Алебарда, en: Halberd}
          level: 2
    word:
      base: 3
      specialisations:
        - name: {ru: Допрос, en: Interrogation}
          level: 2
    mind:
      base: 3
      specialisations:
        - name: {ru: Поиск тайников, en: Finding hiding places}
          level: 2
    heart:
      base: 2
      specialisations:
        - name: {ru: Верность присяге, en: Sense of duty}
          level: 1
  gear:
    - name: {ru: Алебарда, en: Halberd}
    - name: {ru: Ключ от склада, en: Storehouse key}
    - name: {ru: Фонарь, en: Lantern}
  notes:
    ru: Взяток не берёт, но часами готов говорить о погоде и больном колене.
    en: Takes no bribes, but will talk for hours about the weather and his bad knee.

- name: {ru: Тётушка Сардина, en: Auntie Sardine}
  level: npc
  concept:
    ru: Торгует рыбой и чужими тайнами
    en: Sells fish and other people’s secrets
  attributes:
    sword:
      base: 2
      specialisations:
        - name: {ru: Разделочный нож, en: Gutting knife}
          level: 1
    word:
      base: 2
      specialisations:
        - name: {ru: Портовые сплетни, en: Harbour gossip}
          level: 3
    mind:
      base: 3
      specialisations:
        - name: {ru: Память на лица, en: Memory for faces}
          level: 2
    heart:
      base: 4
      specialisations:
        - name: {ru: Дурной глаз, en: Evil eye}
          level: 1
  gear:
    - name: {ru: Корзина с двойным дном, en: False-bottomed basket}
    - name: {ru: Разделочный нож, en: Gutting knife}
  notes:
    ru: "Денег за сведения не берёт: только тайну за тайну."
    en: "Will take no money for what she knows: only a secret for a secret."

- name: {ru: Утонувший вахтенный, en: The Drowned Lookout}
  level: npc
  concept:
    ru: Мертвец, которого забыли сменить с вахты
    en: A dead sailor whom nobody came to relieve
  attributes:
    sword:
      base: 3
      specialisations:
        - name: {ru: Мёртвая хватка, en: Death grip}
          level: 2
    word:
      base: 2
      specialisations:
        - name: {ru: Зловещий оклик, en: Dreadful hail}
          level: 1
    mind:
      base: 3
      specialisations:
        - name: {ru: Здешние мели, en: Local shoals}
          level: 2
    heart:
      base: 2
      specialisations:
        - name: {ru: Насылание тумана, en: Raising fog}
          level: 3
  gear:
    - name: {ru: Позеленевший колокол, en: Tarnished ship’s bell}
    - name: {ru: Обрывок якорной цепи, en: Length of anchor chain}
  notes:
    ru: Поднимается на борт в тумане. Уйдёт с миром, если кто-нибудь по всей форме примет у него вахту.
    en: Climbs aboard in fog. Will go in peace if someone formally takes over his watch.
