- name: Ёжик
  face: face man 195
  scores:
    oar: 4
    lamp: 15
  guard: 7
  mood: Grim
  code: AB12
  gear:
  - Rope
