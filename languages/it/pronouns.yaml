# Personal pronouns. A possessive's properties are those of its owner.
pronouns:
  - {forms: [io, me, mi], person: 1, number: Sing}
  - {forms: [mio, mia, miei, mie], person: 1, number: Sing, possessive: Yes}
  - {forms: [noi], person: 1, number: Plur}
  - {forms: [ci, ce], when: word.Person == "1", person: 1, number: Plur}
  - {forms: [nostro, nostra, nostri, nostre], person: 1, number: Plur, possessive: Yes}
  - {forms: [tu, te, ti], person: 2, number: Sing}
  - {forms: [tuo, tua, tuoi, tue], person: 2, number: Sing, possessive: Yes}
  - {forms: [voi], person: 2, number: Plur}
  - {forms: [vi, ve], when: word.Person == "2", person: 2, number: Plur}
  - {forms: [vostro, vostra, vostri, vostre], person: 2, number: Plur, possessive: Yes}
  - {forms: [lui, egli], person: 3, number: Sing, gender: Masc, animacy: Anim}
  # With a capital inside a sentence, they are polite.
  - {forms: [lei, ella, la, le], when: word.upos == "PRON" and word is polite_form, person: 2, number: Sing}
  - {forms: [suo, sua, suoi, sue], when: word is polite_form, person: 2, number: Sing, possessive: Yes}
  - {forms: [lei, ella], when: word is not polite_form, person: 3, number: Sing, gender: Fem, animacy: Anim}
  - {forms: [esso], person: 3, number: Sing, gender: Masc}
  - {forms: [essa], person: 3, number: Sing, gender: Fem}
  - {forms: [essi], person: 3, number: Plur, gender: Masc}
  - {forms: [esse], person: 3, number: Plur, gender: Fem}
  - {forms: [lo, gli], when: word.upos == "PRON", person: 3, number: Sing, gender: Masc}
  - {forms: [la], when: word.upos == "PRON" and word is not polite_form, person: 3, number: Sing, gender: Fem}
  - {forms: ["l'", "l’", glie], when: word.upos == "PRON", person: 3, number: Sing}
  - {forms: [li], when: word.upos == "PRON", person: 3, number: Plur, gender: Masc}
  - {forms: [le], when: word.upos == "PRON" and word is not polite_form, person: 3, gender: Fem}
  - {forms: [loro], when: word.Poss != "Yes", person: 3, number: Plur}
  - {forms: [loro], when: word.Poss == "Yes", person: 3, number: Plur, possessive: Yes}
  - {forms: [suo, sua, suoi, sue], when: word is not polite_form, person: 3, number: Sing, possessive: Yes}
  - {forms: [proprio, propria, propri, proprie], when: word.Poss == "Yes" or word.udeprel == "det", person: 3, possessive: Yes, reflexive: Yes}
  - {forms: [si, sé, se], person: 3, reflexive: Yes}

classes:
  polite_form: >
    word.form matches "[A-Z][a-z]+" and word.index > 1 and (word.previous.upos != "PUNCT" or word.previous.form == ",")
