# Personal pronouns. A possessive's properties are those of its owner.
pronouns:
  - {forms: [jeg, meg], person: 1, number: Sing}
  - {forms: [min, mi, mitt, mine], person: 1, number: Sing, possessive: Yes}
  - {forms: [vi, oss], person: 1, number: Plur}
  - {forms: [vår, vårt, våre], person: 1, number: Plur, possessive: Yes}
  - {forms: [du, deg], person: 2, number: Sing}
  - {forms: [din, di, ditt, dine], person: 2, number: Sing, possessive: Yes}
  - {forms: [dere], person: 2, number: Plur}
  - {forms: [han, ham], person: 3, number: Sing, gender: Masc, animacy: Anim}
  - {forms: [hun, henne], person: 3, number: Sing, gender: Fem, animacy: Anim}
  - {forms: [hans], person: 3, number: Sing, gender: Masc, animacy: Anim, possessive: Yes}
  - {forms: [hennes], person: 3, number: Sing, gender: Fem, animacy: Anim, possessive: Yes}
  - {forms: [den], when: word.upos == "PRON", person: 3, number: Sing, gender: [Masc, Fem], animacy: Inan}
  - {forms: [det], when: word.upos == "PRON", person: 3, number: Sing, gender: Neut, animacy: Inan}
  - {forms: [dens], person: 3, number: Sing, gender: [Masc, Fem], animacy: Inan, possessive: Yes}
  - {forms: [dets], person: 3, number: Sing, gender: Neut, animacy: Inan, possessive: Yes}
  - {forms: [de, dem], when: word is polite, person: 2, number: Sing}
  - {forms: [deres], when: word is polite, person: 2, number: Sing, possessive: Yes}
  - {forms: [de, dem, disse], when: word.upos == "PRON" and word is not polite, person: 3, number: Plur}
  - {forms: [deres], when: word is not polite, person: 3, number: Plur, possessive: Yes}
  - {forms: [seg], person: 3, reflexive: Yes}
  - {forms: [sin, si, sitt, sine], person: 3, possessive: Yes, reflexive: Yes}

classes:
  polite: word.upos == "PRON" and word.form != word.lower and word.index > 1 and word.previous.upos != "PUNCT"

pronoun_resolution:
  candidates: >
    sentence_distance <= 6 and mention_distance <= 40
    and (sentence_distance <= 2 or antecedent.animacy == "Anim" and antecedent.head is subject)
    and antecedent is not participant and antecedent is not reflexive and antecedent is not appositive
    and (antecedent is not pronoun or antecedent is personal or antecedent is relative)
    and not (antecedent.head == anaphor.head.parent and antecedent is not coordination)
    and (anaphor.head.lower != "det" or sentence_distance <= 1)
  preferences:
    person: antecedent.animacy == "Anim"
    bare_noun: antecedent is indefinite and antecedent.determiner is missing and antecedent.number == "Sing"
    time: antecedent is measure
    predicate: antecedent is predicate
    same_voice: anaphor is spoken and antecedent is spoken or anaphor is not spoken and antecedent is not spoken
    goes_on: >
      anaphor.head is subject and antecedent.head is subject and antecedent.head.parent.udeprel == "root"
      and sentence_distance == 1 and antecedent.animacy == "Anim" and antecedent is not spoken
    speaks_again: anaphor is tag_subject and antecedent is tag_subject
    speaker_is_quoted: anaphor is tag_subject and antecedent is spoken
    speaker_before: anaphor is not spoken and antecedent is tag_subject
    frequent: log(antecedent.chain_size)
    higher_subject: antecedent.head == anaphor.head.parent.parent.clause_subject
    conjunct: antecedent.head.udeprel == "conj" or antecedent != antecedent.head.phrase
