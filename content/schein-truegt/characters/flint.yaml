callsign: {ru: Кремень, en: Flint}
real_name: {ru: Тимур Ахметов, en: Timur Akhmetov}
role:
  ru: Телохранитель, за которым как за стеной
  en: Bodyguard who is as good as a wall
hook:
  ru: Вы поклялись, что при вас больше никто не пострадает. Противников это тоже касается.
  en: You have sworn that nobody gets badly hurt on your watch. That includes the other side.
tie:
  ru: Сорока врёт всем, кроме вас. Вы очень стараетесь это заслужить.
  en: Magpie lies to everyone but you. You try hard to deserve it.
temperament:
  ru: Немногословен. Садится лицом к двери и пересчитывает входящих.
  en: Says little. Sits facing the door and counts people in.
appearance:
  ru: Рост 191 см, вес 104 кг, могучее сложение. Стрижка под машинку, перебитый нос, безупречный галстук.
  en: Height 191 cm, weight 104 kg, heavily built. Buzz cut, broken nose, immaculate tie.
portrait: face man cropped stern suit 7
attributes: {body: 3, persona: 1, mind: 0, will: 2}
talents:
  - bodyguard
  - terminator
  - close-quarters
  - battering-ram
  - name: {ru: Намётанный глаз, en: Trained Eye}
    effect:
      ru: +1d6, когда вы высматриваете в толпе человека с оружием.
      en: +1d6 to pick out an armed person in a crowd.
