- name: {ru: Сержант Брок, en: Sergeant Brock}
  level: npc
  concept:
    ru: Таможенник, которому год до пенсии
    en: Customs guard a year from his pension
  portrait: face man grey moustache worried 1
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
  hook:
    ru: Хочет дослужить без происшествий. Взяток не берёт, но за тихую ночь отдаст что угодно.
    en: Wants to reach his pension without incident. Takes no bribes, but would give anything for a quiet night.
  notes:
    ru: Седые усы, больное колено, говорит со вздохом. «Только не в мою смену».
    en: Grey moustache, bad knee, a sigh before every sentence. “Not on my shift. Please.”

- name: {ru: Тётушка Сардина, en: Auntie Sardine}
  level: npc
  concept:
    ru: Торгует рыбой и чужими тайнами
    en: Sells fish and other people’s secrets
  portrait: face woman wrapped old 1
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
  hook:
    ru: "Хочет первой знать всё в порту. Денег за сведения не берёт: только тайну за тайну."
    en: "Must be the first in port to know. Takes no money for it: only a secret for a secret."
  notes:
    ru: Крошечная, платок в чешуе, шепчет на весь рынок. «Я молчу, как рыба, но…»
    en: Tiny, with scales on her shawl and a whisper that fills the market. “I’m no gossip, but…”

- name: {ru: Утонувший вахтенный, en: The Drowned Lookout}
  level: npc
  concept:
    ru: Мертвец, которого забыли сменить с вахты
    en: A dead sailor whom nobody came to relieve
  portrait: face man wild worried 2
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
  hook:
    ru: Уйдёт с миром, если кто-нибудь по всей форме примет у него вахту.
    en: Will go in peace if someone formally takes over his watch.
  notes:
    ru: Является в тумане, на щеке ракушки. Булькает. «Вы, часом, не смена?»
    en: Comes with the fog, barnacles on his cheek. Gurgles. “You wouldn’t be my relief?”
