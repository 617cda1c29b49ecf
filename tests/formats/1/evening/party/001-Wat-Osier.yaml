# dicepress: generated 4de561b4
- name: Wat Osier
  look: Squints even at midnight
  portrait: face man glasses stern 905
  skills:
    legs: 1
    eyes: 2
    tongue: -1
    nerve: 0
  knacks:
  - soup
  - owl-eyes
  satchel:
  - Flask of tea
  - Dry socks
  - Out-of-date map
  secret: Somebody is after you
