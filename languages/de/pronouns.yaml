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
    when: word is not polite and word.subject_number != "Plur"
    person: 3
    number: Sing
    gender: Fem
  - forms: [sie, ihnen]
    when: word is not polite and word.subject_number != "Sing"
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
  # Demonstratives that stand alone. "Das" and "dies" point at whole statements.
  - forms: [der, den, dieser, diesen, jener]
    when: word is lone_demonstrative and (word.Case != "Dat" or word is subject)
    person: 3
    number: Sing
    gender: Masc
  - forms: [dem, diesem]
    when: word is lone_demonstrative and word is not has_adposition
    person: 3
    number: Sing
    gender: Masc
  - forms: [der, dieser]
    when: word is lone_demonstrative and word is not subject
    person: 3
    number: Sing
    gender: Fem
  - forms: [die, diese, jene]
    when: word is lone_demonstrative and word.subject_number != "Plur"
    person: 3
    number: Sing
    gender: Fem
  - forms: [die, diese, jene, denen, beide, beiden]
    when: word is lone_demonstrative and word.subject_number != "Sing"
    person: 3
    number: Plur
  - {forms: [dessen], when: word.PronType != "Rel", person: 3, number: Sing, gender: [Masc, Neut], possessive: Yes}
  - {forms: [deren], when: word.PronType != "Rel", person: 3, number: Sing, gender: Fem, possessive: Yes}
  - {forms: [deren], when: word.PronType != "Rel", person: 3, number: Plur, possessive: Yes}

attributes:
  subject_number:
    - {when: word is subject, value: word.parent.finite_verb.Number}

pronoun_resolution:
  candidates: >
    sentence_distance <= 3 and mention_distance <= 30
    and antecedent is not participant and antecedent is not reflexive and antecedent is not appositive
    and antecedent.head is not place_adjective
    and (antecedent is not pronoun or antecedent is personal or antecedent is relative
         or antecedent.head is subject and antecedent.head.Gender != "Neut")
    and not (antecedent.head == anaphor.head.parent and antecedent is not coordination)
    and (anaphor is not demonstrative_form or mention_distance <= 6 and sentence_distance <= 1)
    and (anaphor.head.lower not in genitive_demonstratives or antecedent.head != anaphor.head.clause_subject)
    and (anaphor.head.lower != "es" or sentence_distance <= 1 and mention_distance <= 6
         and antecedent.head.udeprel in ["nsubj", "obj"] and antecedent is not measure
         and (antecedent.determiner is not missing or antecedent is personal))
  preferences:
    # Unlike "er", "der" and "dieser" pass over the topic and take the latest noun.
    demonstrative_distance: anaphor is demonstrative_form and mention_distance <= 2
    demonstrative_subject: anaphor is demonstrative_form and antecedent.head is subject
    neuter: anaphor.head.lower == "es"
    bare_noun: antecedent is bare and antecedent.number == "Sing"
    time: antecedent is measure
    frequent: log(antecedent.chain_size)
    higher_subject: antecedent.head == anaphor.head.parent.parent.clause_subject
    conjunct: antecedent.head.udeprel == "conj" or antecedent != antecedent.head.phrase
    possessive_nearby: anaphor is possessive and sentence_distance == 0

classes:
  lone_demonstrative: >
    word.upos == "PRON" and (word.PronType == "Dem" or word.lemma == "beide") and word.PronType != "Rel"
    and not any(c.udeprel in ["acl", "nmod"] for c in word.children)
  demonstrative_form: mention.head.PronType == "Dem"
  polite: word.form != word.lower and word.index > 1 and word.previous.upos != "PUNCT"
