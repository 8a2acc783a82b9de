# Personal pronouns. A possessive's properties are those of its owner.
pronouns:
  - {forms: [ich, mich, mir], person: 1, number: Sing}
  - {forms: [mein, meine, meinen, meinem, meiner, meines], person: 1, number: Sing, possessive: Yes}
  - {forms: [wir, uns], person: 1, number: Plur}
  - {forms: [unser, unsere, unseren, unserem, unserer, unseres], person: 1, number: Plur, possessive: Yes}
  - {forms: [du, dich, dir], person: 2, number: Sing}
  - {forms: [dein, deine, deinen, deinem, deiner, deines], person: 2, number: Sing, possessive: Yes}
  - {forms: [euch], person: 2, number: Plur}
  - {forms: [ihr], when: word.udeprel == "nsubj", person: 2, number: Plur}
  - {forms: [euer, eure, euren, eurem, eurer, eures], person: 2, number: Plur, possessive: Yes}
  - {forms: [er, ihn], person: 3, number: Sing, gender: Masc}
  - {forms: [ihm], person: 3, number: Sing, gender: [Masc, Neut]}
  - {forms: [es], person: 3, number: Sing, gender: Neut}
  - {forms: [sie, ihnen], when: word is polite, person: 2}
  - {forms: [ihr, ihre, ihren, ihrem, ihrer, ihres], when: word is polite, person: 2, possessive: Yes}
  - forms: [sie]
    when: word is not polite and not (word is subject and word.parent.finite_verb.Number == "Plur")
    person: 3
    number: Sing
    gender: Fem
  - forms: [sie, ihnen]
    when: word is not polite and not (word is subject and word.parent.finite_verb.Number == "Sing")
    person: 3
    number: Plur
  - forms: [ihr]
    when: word.udeprel in ["obj", "iobj", "obl"]
    person: 3
    number: Sing
    gender: Fem
  - forms: [sein, seine, seinen, seinem, seiner, seines]
    person: 3
    number: Sing
    gender: [Masc, Neut]
    possessive: Yes
  - forms: [ihr, ihre, ihren, ihrem, ihrer, ihres]
    when: word is not polite and word.udeprel not in ["nsubj", "obj", "iobj", "obl"]
    person: 3
    number: Sing
    gender: Fem
    possessive: Yes
  - forms: [ihr, ihre, ihren, ihrem, ihrer, ihres]
    when: word is not polite and word.udeprel not in ["nsubj", "obj", "iobj", "obl"]
    person: 3
    number: Plur
    possessive: Yes
  - {forms: [sich], person: 3, reflexive: Yes}

classes:
  polite: word.form != word.lower and word.index > 1 and word.previous.upos != "PUNCT"
