# Personal pronouns. Any of them is a possessive before a noun, with or without 的.
pronouns:
  - {forms: [我], person: 1, number: Sing}
  - {forms: [我们, 我們, 咱们, 咱們], person: 1, number: Plur}
  - {forms: [你, 妳, 您], person: 2, number: Sing}
  - {forms: [你们, 你們, 妳们, 妳們], person: 2, number: Plur}
  - {forms: [他], person: 3, number: Sing, gender: Masc, animacy: Anim}
  - {forms: [她], person: 3, number: Sing, gender: Fem, animacy: Anim}
  - {forms: [它, 牠], person: 3, number: Sing, animacy: Inan}
  - {forms: [他们, 他們], person: 3, number: Plur, animacy: Anim}
  - {forms: [她们, 她們], person: 3, number: Plur, gender: Fem, animacy: Anim}
  - {forms: [它们, 它們, 牠們], person: 3, number: Plur, animacy: Inan}
  - {forms: [其], person: 3}
  - {forms: [自己, 自身, 本人, 本身], reflexive: Yes}

classes:
  possessive: mention is pronoun and mention.head.udeprel in ["nmod", "det"] and mention.head.parent.upos != "VERB"
  relative: false
  personal: mention is pronoun and (mention.head is listed_pronoun or mention is zero)
  first_of_its_kind: occurrences_before(mention.kind_of_referent) == 0

attributes:
  kind_of_referent:
    - {when: mention.animacy == "Inan", value: "thing"}
    - {when: mention is participant, value: "party"}
    - {when: mention.animacy == "Anim" or mention is named, value: "person"}
  # A clause with no subject shares that of the clause before it, which often hangs from it.
  clause_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - value: >
        first([w.topic for w in word.ancestors if w.topic != word and w.topic.position < word.position])
  topic:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - when: word.upos == "VERB"
      value: first([c.own_subject for c in word.children if c.udeprel in ["advcl", "dep"] and c.position < word.position])

pronoun_resolution:
  candidates: >
    inherited and antecedent is not measure
    and (anaphor is not zero or antecedent.head is subject and sentence_distance > 0)
  preferences:
    # Excerpts open with pronouns whose antecedents were left out. These two keep that from counting against the rest.
    nothing_before: anaphor is first_of_its_kind
    opening: anaphor.sentence == 1
    modifier: antecedent.head.udeprel == "compound"
    contains_pronoun: antecedent.head in anaphor.head.ancestors
