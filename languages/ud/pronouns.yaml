# Agreement, and how pronouns find their antecedents.
properties:
  person: [1, 2, 3]
  number: [Sing, Plur, Dual]
  gender: [Masc, Fem, Neut, Com]
  animacy: [Anim, Inan, Hum, Nhum]
  reflexive: {values: [Yes], agreement: false}
  possessive: {values: [Yes], agreement: false}

classes:
  can_be_pronoun: word.upos in ["PRON", "DET"]
  possessive: mention.possessive == "Yes"
  reflexive: mention.reflexive == "Yes"
  relative: mention is pronoun and mention.head.PronType == "Rel"
  personal: >
    mention is pronoun
    and (mention.head is listed_pronoun or mention.head.PronType == "Prs" or mention is zero
         or mention.head.PronType is missing and mention.head.Person is not missing)
  first_person: mention.person == 1
  second_person: mention.person == 2
  participant: mention is first_person or mention is second_person

attributes:
  reflexive: mention.head.Reflex
  possessive: mention.head.Poss
  person:
    - {when: mention is not pronoun, value: "3"}
    - value: mention.head.Person
  number:
    - {when: mention is coordination, value: "Plur"}
    - {when: mention.head.upos == "DET", value: "mention.head.Number[psor]"}
    - value: mention.head.Number
  gender:
    - {when: mention is coordination, value: "_"}
    - {when: mention.head.upos == "DET", value: "mention.head.Gender[psor]"}
    - value: mention.head.Gender
  animacy:
    - {when: mention.head.ner == "PER", value: "Anim"}

pronoun_resolution:
  anaphors: mention is personal and mention is not participant and mention is not reflexive
  candidates: >
    sentence_distance <= 4 and mention_distance <= 30
    and antecedent is not participant and antecedent is not relative and antecedent is not reflexive
    and (antecedent is not pronoun or antecedent is personal)
    and not (antecedent.head == anaphor.head.parent and antecedent is not coordination)
  # Like Hobbs: the nearest sentence, then down from the top of its tree, from left to right.
  order:
    - sentence_distance
    - antecedent.head.depth
    - antecedent.head.index
  preferences:
    same_sentence: sentence_distance == 0
    sentences_back: sentence_distance
    mentions_back: log(mention_distance)
    subject: antecedent.head is subject
    object: antecedent.head.udeprel in ["obj", "iobj"]
    parallel_role: anaphor.head.deprel == antecedent.head.deprel
    depth: log(antecedent.head.depth + 1)
    earlier_pronoun: antecedent is pronoun
    times_mentioned: log(antecedent.times_mentioned)
    owner_is_subject: anaphor is possessive and antecedent.head == anaphor.head.clause_subject
