# Personal pronouns. A possessive's properties are those of its owner.
pronouns:
  - forms: [én, engem, nekem, velem, rólam, tőlem, hozzám, bennem, rám, rajtam, nálam, értem, belőlem]
    person: 1
    number: Sing
  - forms: [mi, minket, bennünket, nekünk, velünk, rólunk, tőlünk, hozzánk, bennünk, ránk, rajtunk, nálunk, értünk]
    when: word.PronType != "Int" and word.PronType != "Rel"
    person: 1
    number: Plur
  - forms: [te, téged, neked, veled, rólad, tőled, hozzád, benned, rád, rajtad, nálad, érted]
    person: 2
    number: Sing
  - forms: [ti, titeket, benneteket, nektek, veletek, rólatok, tőletek, hozzátok, rátok, nálatok]
    person: 2
    number: Plur
  - {forms: [ön, önt, önnek, önnel, önről, öntől, önhöz], person: 2, number: Sing}
  - {forms: [önök, önöket, önöknek, önökkel], person: 2, number: Plur}
  - {forms: [ő, őt], person: 3, number: Sing, animacy: Anim}
  - {forms: [neki, vele, róla, tőle, hozzá, benne, rá, rajta, nála, érte, belőle], person: 3, number: Sing}
  - forms: [ők, őket, nekik, velük, róluk, tőlük, hozzájuk, bennük, rájuk, rajtuk, náluk, értük, belőlük]
    person: 3
    number: Plur
  - {forms: [magam, magamat, magamnak], person: 1, number: Sing, reflexive: Yes}
  - {forms: [magunk, magunkat, magunknak], person: 1, number: Plur, reflexive: Yes}
  - {forms: [magad, magadat, magadnak], person: 2, number: Sing, reflexive: Yes}
  - forms: [maga, magát, magának, magával, magáról, magába, magáért, önmaga, önmagát]
    person: 3
    number: Sing
    reflexive: Yes
  - {forms: [maguk, magukat, maguknak, magukkal, önmagukat], person: 3, number: Plur, reflexive: Yes}
