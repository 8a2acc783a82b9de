# Dropped subjects in Spanish and Italian. The verb shows no gender, so the learner cannot judge these relations.
enrich:
  dropped_subject: {enabled: true}

classes:
  third_zero: mention is zero and mention is third_person_pronoun and mention.head is subject
  main_subject: >
    mention.head is subject and mention == mention.head.phrase and mention is can_antecede
    and (mention.head.parent.udeprel == "root"
         or mention.head.parent.udeprel == "conj" and mention.head.parent.parent.udeprel == "root")
  # "Le pidió que viniera": the subjunctive has a subject other than the main verb's.
  commanded: >
    mention.head.parent.udeprel in ["ccomp", "advcl"] and mention.head.parent.finite_verb.Mood == "Sub"
    and mention.head.parent.parent.recipient is not missing
  dative: mention is personal and mention.head.lower in dative_clitics

attributes:
  # The clause that this one goes on from: the last conjunct with a subject, or else its parent.
  clause_before:
    - when: word.udeprel == "conj" and word.earlier_conjunct is not missing
      value: word.earlier_conjunct
    - value: word.parent
  earlier_conjunct: >
    last([c for c in word.parent.children
          if c.udeprel == "conj" and c.position < word.position and c.own_subject is not missing])
  recipient: >
    first([c for c in word.children
           if c.upos == "PRON" and c.lower in dative_clitics
           or (c.udeprel in ["obj", "iobj"] or c.deprel == "obl:arg") and any(p.lower == "a" for p in c.children)])

relations:
  shared_subject:
    when: >
      anaphor is zero and anaphor.head is subject and anaphor.head.parent.udeprel in ["conj", "xcomp", "advcl", "ccomp"]
      and anaphor is not commanded and antecedent == anaphor.head.parent.clause_before.clause_subject.phrase
      and anaphor agrees with antecedent and (anaphor is participant or antecedent is can_antecede)
      and (same_voice or anaphor.head.parent.udeprel != "ccomp"
           or any(c.udeprel == "mark" for c in anaphor.head.parent.children))
  asked_subject:
    description: The dropped subject of a subjunctive is the one who is asked or told.
    trust: true
    when: >
      anaphor is third_zero and anaphor is commanded and antecedent == anaphor.head.parent.parent.recipient.phrase
      and same_number
  outer_subject:
    description: The dropped subject of a relative clause or an aside is that of the clause around it.
    trust: true
    when: >
      anaphor is third_zero and anaphor.head.parent.udeprel in ["acl", "csubj", "parataxis"]
      and antecedent == anaphor.head.parent.parent.clause_subject.phrase and anaphor agrees with antecedent
      and antecedent is can_antecede and antecedent.head not in anaphor.head.ancestors and able
      and (same_voice or anaphor.head.parent.udeprel == "acl")
  continued_subject:
    description: The dropped subject of a main clause is the last main subject that agrees and can act.
    enabled: true
    trust: true
    when: >
      anaphor is third_zero and anaphor is main_subject and antecedent is main_subject and antecedent is agent
      and sentence_distance <= 4 and same_voice and anaphor agrees with antecedent
