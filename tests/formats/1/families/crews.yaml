- sheet: diver
  name: Нэн Ракушка
  look: Руки по локоть в дёгте
  debt: Похороны утонувшему брату
  actions:
    climb: 1
    swim: 2
    haul: 1
    fight: 0
    search: 1
    pick: 0
    rig: 0
    appraise: 0
    lie: 1
    haggle: 1
    command: 0
    pray: 0
  breath: 0
  salt: 0
  healing: 0
  tricks: lungs
