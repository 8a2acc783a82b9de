# Relative clauses, appositions and demonstratives, found by case and order as well as by the tree.
attributes:
  word_before_clause:
    - {when: word.previous is comma, value: word.previous.previous}
    - {when: word.previous.previous is comma, value: word.previous.previous.previous}
  noun_before_clause:
    - {when: word.word_before_clause.udeprel == "flat", value: word.word_before_clause.parent}
    - {when: word.word_before_clause is noun_like, value: word.word_before_clause}
  # "Olyan" or "az a" announces a relative clause, which may come after the verb.
  announced_noun: >
    last([w.parent for w in word.root.descendants
          if w.PronType == "Dem" and w.lemma in announcing_words and w.udeprel in ["det", "nmod", "amod"]
          and w.parent.upos == "NOUN" and w.parent.position < word.position and word.position - w.position <= 12])
  relative_host:
    - when: word.announced_noun is not missing and word.announced_noun.Number agrees with word.Number
      value: word.announced_noun
    - when: >
        word.relative_clause.parent is noun_like and word.relative_clause.parent.position < word.position
        and word.relative_clause.parent.Number agrees with word.Number
      value: word.relative_clause.parent
    - {when: word.noun_before_clause.Number agrees with word.Number, value: word.noun_before_clause}

lists:
  announcing_words: [olyan, az, azon, mindaz]

classes:
  demonstrative_pronoun_form: mention is pronoun and mention.head.lemma in ["az", "ez"]

# Grammar dictates the trusted ones, and with no gender the learner has little to judge them by.
relations:
  relative_pronoun:
    when: anaphor is relative and antecedent == anaphor.head.relative_host.mention
  loose_relative:
    when: >
      anaphor is relative and anaphor.head.relative_host is missing and antecedent is not pronoun
      and mention_distance <= 5 and sentence_distance == 0 and anaphor agrees with antecedent
  reflexive:
    description: A reflexive or "egymás" stands for the subject of its clause.
    when: >
      (anaphor is reflexive or anaphor.head.PronType == "Rcp") and antecedent == anaphor.head.clause_subject.phrase
  apposition:
    trust: true
    when: inherited and anaphor.case agrees with antecedent.case
  case_apposition:
    description: A name and a noun in the same case, with only a comma between them, are in apposition.
    trust: true
    when: >
      sentence_distance == 0 and mention_distance <= 4 and neither is pronoun and either is named
      and not (both are name) and last(antecedent.name_words).next is comma
      and anaphor.case == antecedent.case and anaphor.number == antecedent.number
      and first(anaphor.words).position > antecedent.head.position
      and first(anaphor.words).position - last(antecedent.name_words).position <= 2
  demonstrative_in_phrase:
    description: In "a ház és annak kertje", the demonstrative stands for the noun just before.
    trust: true
    when: >
      anaphor is demonstrative_pronoun_form
      and (anaphor.head.udeprel == "nmod" and anaphor.head.parent is owned
           or anaphor.head.parent.upos == "ADJ" and anaphor.head.parent.udeprel == "amod")
      and antecedent is not pronoun and mention_distance <= 2 and sentence_distance == 0 and same_number
  topic_shift:
    description: A demonstrative subject that opens a clause takes up the last object, where a zero would keep the subject.
    trust: true
    when: >
      anaphor is demonstrative_pronoun_form and anaphor.head is subject
      and (anaphor.head.previous is comma or anaphor.head.lemma == "az" and anaphor.head.index == 1)
      and anaphor is unmodified and not any(c.udeprel in ["csubj", "ccomp", "acl"] for c in anaphor.head.parent.children)
      and antecedent is not pronoun and antecedent.case in ["Acc", "Dat"] and mention_distance <= 3 and same_number
  predicate_nominative: {trust: true}
  role_apposition: {enabled: false}
  subject_possessive: {enabled: false}
