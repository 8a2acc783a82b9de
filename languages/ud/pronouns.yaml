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
  # A pronoun with no features at all is taken as relative at the start of a relative clause.
  relative: >
    mention is pronoun
    and (mention.head.PronType == "Rel"
         and (mention.head.PronType != "Int" or mention.head.relative_clause is not missing)
         or mention.head.PronType is missing and mention.head.Person is missing and mention is not zero
         and mention.head.parent.deprel == "acl:relcl" and mention.head.position < mention.head.parent.position
         and not any(c.position < mention.head.position and c.upos in ["PRON", "SCONJ", "ADV"] for c in mention.head.parent.children))
  personal: >
    mention is pronoun and mention is not relative and mention is not restricted
    and (mention.head is listed_pronoun or mention is zero
         or mention.head.PronType == "Prs" and mention.head.PronType not in ["Ind", "Tot", "Neg"]
         and (mention.head.Person is not missing or mention is possessive or mention is reflexive
              or mention.head.Number is not missing or mention.head.Animacy is missing)
         or mention.head.PronType is missing and (mention.head.Person is not missing or mention is possessive))
  unmarked_pronoun_form: >
    mention.head.upos == "PRON" and mention.head.PronType is missing and mention is not personal
    and mention is not relative and mention is unmodified and mention.head.Gender != "Neut"
  # Such a pronoun is often empty, or stands for a whole clause.
  vague_neuter: mention.gender == "Neut" and mention.gender != "Masc" and mention.number == "Sing" and mention is not zero
  first_person: mention.person == 1
  second_person: mention.person == 2
  participant: mention is first_person or mention is second_person
  third_person_pronoun: mention is personal and mention is not participant and mention is not reflexive
  # Judged from the document. A language's pack says `true` or `false`.
  language_has_reflexive_possessives: >
    occurrences(mention is possessive and mention is reflexive) < occurrences(mention is not missing)
  # A possessive whose own gender and number are those of the thing owned.
  agrees_with_owned: >
    mention.head.upos == "DET" and mention.head is not argument
    or mention.head.Number[psor] is not missing and mention.head.Poss == "Yes"
    or mention.head.Poss == "Yes" and mention.head.Person is missing
  # A light reflexive that belongs to its verb: "sich freuen".
  inherent_reflexive: >
    mention is reflexive and mention is not possessive and mention.head.udeprel in ["obj", "iobj"]
    and length(mention.head.form) <= 4 and mention.head.Gender is missing and mention.person == 3

attributes:
  reflexive: mention.head.Reflex
  possessive:
    - {when: 'mention is zero and mention.head.udeprel in ["nmod", "det"] and mention.head is not argument', value: "Yes"}
    - value: mention.head.Poss
  person:
    - {when: mention is not pronoun, value: "3"}
    - {when: mention is zero, value: mention.zero_person}
    - {when: 'mention.head.Person[psor] is not missing and mention.head.Poss == "Yes"', value: "mention.head.Person[psor]"}
    - value: mention.head.Person
  number:
    - {when: mention is coordination, value: "Plur"}
    - {when: mention is zero, value: mention.zero_number}
    - {when: mention is agrees_with_owned, value: "mention.head.Number[psor]"}
    - {when: 'mention.head.Number in ["Ptan", "Count", "Pauc"]', value: "Plur"}
    - {when: mention.head.Number == "Coll", value: "Sing"}
    - {when: mention.head.Number is not missing, value: mention.head.Number}
    - {when: mention is not pronoun and mention.determiner.Number is not missing, value: mention.determiner.Number}
    - {when: mention is name, value: "Sing"}
  gender:
    - {when: mention is coordination, value: "_"}
    - {when: mention is zero, value: mention.zero_gender}
    - {when: mention is agrees_with_owned, value: "mention.head.Gender[psor]"}
    - {when: mention.sex is not missing and (mention is named or mention is natural_gender), value: mention.sex}
    - {when: mention is natural_gender and mention.entity_type == "PER", value: "Masc,Fem"}
    - {when: mention.head.Gender == "Com", value: "Masc,Fem,Com"}
    - {when: mention.head.Gender is not missing, value: mention.head.Gender}
    - {when: mention is not pronoun, value: mention.determiner.Gender}
  animacy:
    - {when: mention.entity_type == "PER", value: "Anim"}
    - {when: mention.entity_type is not missing, value: "Inan"}
    - {when: mention is agrees_with_owned, value: "_"}
    - {when: 'mention.head.Animacy in ["Anim", "Hum"]', value: "Anim"}
    - {when: mention.head.Animacy == "Inan", value: "Inan"}

definitions:
  close_neuter: >
    sentence_distance <= 1 and mention_distance <= 5 and antecedent.head.udeprel in ["nsubj", "obj"]
    and antecedent.gender == "Neut" and antecedent is not pronoun

pronoun_resolution:
  anaphors: mention is third_person_pronoun
  candidates: >
    sentence_distance <= 2 and mention_distance <= 30
    and (antecedent is not participant or anaphor.person is missing)
    and antecedent is not reflexive and antecedent is not appositive
    and (antecedent is not pronoun or antecedent is personal or antecedent is relative)
    and not (antecedent.head == anaphor.head.parent and antecedent is not coordination)
    and (anaphor is not vague_neuter or close_neuter)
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
    subject_above: anaphor is zero and antecedent.head == anaphor.head.parent.parent.clause_subject
    main_subject: antecedent.head is subject and antecedent.head.parent.udeprel == "root"
    person: antecedent.animacy == "Anim"
    has_name: antecedent is named
    after_adposition: antecedent.head is has_adposition
    same_voice: anaphor.speaker == antecedent.speaker
