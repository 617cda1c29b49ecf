name: Brother Anselm
attributes:
  sword:
    base: 2
    specialisations:
      Staff: 1
  word:
    base: 4
    specialisations:
      Sermons: 3
  mind:
    base: 3
    specialisations:
      Herbs: 2
  heart:
    base: 6
    specialisations:
      Rite 0: 1
      Rite 1: 1
      Rite 2: 1
      Rite 3: 1
      Rite 4: 1
    current: -1
gear:
- name: Staff
  bonus: 1
- Rope
