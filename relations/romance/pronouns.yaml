# Third-person pronouns in Spanish, French and Italian. A possessive shows nothing of its owner's gender,
# so the learner has no agreement to judge these relations by, and they are trusted.
classes:
  # Something that can act, own and be spoken to.
  agent: >
    mention is named or mention is personal or mention.entity_type in ["PER", "ORG"]
    or mention is relative and (mention.relative_noun is named or mention.relative_noun.entity_type in ["PER", "ORG"])
    or mention is coordination and (mention.head.upos != "NOUN" or mention.head.mention.entity_type == "PER")
    or mention.head.lemma in group_nouns or mention.head.lemma in animal_nouns
    or lookup(demonyms, mention.head.lemma) is not missing
  can_antecede: mention is not participant and (mention is not pronoun or mention is personal or mention is relative)
  impersonal_pronoun: mention is pronoun and mention.head.PronType == "Dem" and mention.head.Gender is missing
  inherent_reflexive: inherited and mention.head is not has_adposition
  third_possessive: mention is possessive and mention is third_person_pronoun
  # It thinks or speaks, or it has a face or a sister, so it stands for an agent.
  sentient: >
    mention is third_person_pronoun
    and (mention.head is subject and (mention.head.parent.lemma in human_verbs or mention.head.parent is speech_verb)
         or mention is possessive and (mention.head.parent.lemma in personal_belongings or mention.head.parent.mention is person))
  in_second_conjunct: >
    mention is third_possessive and mention.head.parent.udeprel == "conj" and mention.first_conjunct is not missing

attributes:
  relative_noun: mention.head.relative_clause.parent.mention
  # In "Ana y su hijo", Ana; in "su casa y su coche", the first "su".
  first_conjunct:
    - {when: mention.head.parent.parent.mention.owner is not missing, value: mention.head.parent.parent.mention.owner.mention}
    - {when: mention.head.parent.parent.mention is agent, value: mention.head.parent.parent.mention}
  # The subject of the pronoun's clause, or of the clause above if the pronoun is part of that subject.
  governing_subject:
    - when: mention.head.clause_subject in mention.head.ancestors
      value: mention.head.clause_subject.parent.parent.clause_subject.phrase
    - value: mention.head.clause_subject.phrase
  number:
    - {when: mention is relative and mention.head.Number is missing, value: mention.relative_noun.head.Number}
    - inherited
  gender:
    - {when: mention is relative and mention.head.Gender is missing, value: mention.relative_noun.head.Gender}
    - inherited

definitions:
  same_voice: >
    anaphor.quote is missing and antecedent.quote is missing or anaphor.quote is not missing and antecedent.quote is not missing
  able: anaphor is not sentient or antecedent is agent

relations:
  subject_possessive:
    description: A possessive stands for the subject of its clause, even a later one.
    forward: true
    when: >
      anaphor is third_possessive and antecedent == anaphor.governing_subject and anaphor is not in_second_conjunct
      and anaphor agrees with antecedent and antecedent.head not in anaphor.head.ancestors and able
      and antecedent is not participant and antecedent is not impersonal_pronoun
      and (antecedent.head.position < anaphor.head.position or same_voice and antecedent is not zero)
  conjunct_possessive:
    description: A possessive in a coordination stands for the first conjunct, or for its owner.
    trust: true
    when: anaphor is in_second_conjunct and antecedent == anaphor.first_conjunct and anaphor agrees with antecedent
  dislocation:
    description: A pronoun takes up a phrase that is set apart from its clause.
    trust: true
    symmetric: true
    when: >
      antecedent.head.udeprel == "dislocated" and anaphor.head.parent == antecedent.head.parent and anaphor is personal
      and anaphor is not zero and antecedent == antecedent.head.phrase and anaphor agrees with antecedent
  unmarked_pronoun: {enabled: false}
  loose_relative: {enabled: false}

constraints:
  other_sex:
    description: A pronoun that shows gender does not stand for a named person of the other sex, even by way of a possessive.
    never: >
      anaphor is third_person_pronoun and antecedent is named and not (anaphor.gender agrees with antecedent.sex)
      or antecedent is third_person_pronoun and anaphor is named and not (antecedent.gender agrees with anaphor.sex)
  object_of_shared_subject:
    description: An object is not the subject that its verb shares with the clause above.
    never: >
      anaphor is third_person_pronoun and anaphor.head.udeprel in ["obj", "iobj"] and anaphor.head.parent.udeprel in ["conj", "advcl"]
      and antecedent == anaphor.head.clause_subject.phrase

pronoun_resolution:
  candidates: >
    sentence_distance <= 3 and mention_distance <= 40 and antecedent is can_antecede and antecedent is not reflexive
    and antecedent is not appositive and not (antecedent.head == anaphor.head.parent and antecedent is not coordination) and able
  preferences:
    # With so little agreement, these two would teach the learner to tie "su" to "su", and to no noun.
    earlier_pronoun: {enabled: false}
    parallel_role: {enabled: false}
    agent: antecedent is agent
    person: antecedent is person
    bare: antecedent is bare
    measure: antecedent is measure
    belonging: antecedent is possessed and antecedent is not agent
    predicate: antecedent is predicate
