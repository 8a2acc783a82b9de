# A subject tends to stay the subject. How strongly depends on the language, so a pack enables these.
relations:
  continued_subject:
    description: A dropped subject or owner goes on with the last main subject that agrees.
    enabled: false
    when: >
      anaphor is zero and anaphor is third_person_pronoun and anaphor.head.udeprel != "obj"
      and antecedent.head is subject and antecedent.head.parent.udeprel == "root" and sentence_distance <= 2
      and antecedent is not participant and (antecedent is not pronoun or antecedent is personal)
      and anaphor agrees with antecedent
    examples:
      holds: ["[Ana] llegó. Luego [∅] cantó."]
      fails: ["[Ana] llegó. Luego [∅] cantaron."]
  embedded_subject:
    description: A subject pronoun stands for the subject of the clause above, if they agree.
    enabled: false
    symmetric: true
    when: >
      anaphor is third_person_pronoun and anaphor.head is subject and anaphor.head.parent.udeprel in ["ccomp", "advcl", "conj"]
      and antecedent == anaphor.head.parent.parent.clause_subject.phrase and anaphor agrees with antecedent
    examples:
      holds: ["[Anna] sagt, dass [sie] kommt."]
      fails: ["[Anna] sagt, dass [er] kommt."]
  subject_goes_on:
    description: A main clause's subject pronoun stands for the person who was the last main subject, if they agree.
    enabled: false
    # Readers expect a new subject to take the next pronoun, where the learner favours the older chain.
    trust: true
    when: >
      anaphor is third_person_pronoun and anaphor.head is subject and anaphor.head.parent.udeprel == "root"
      and antecedent.head is subject and antecedent.head.parent.udeprel == "root" and sentence_distance == 1
      and antecedent.animacy == "Anim" and anaphor agrees with antecedent and anaphor.speaker == antecedent.speaker
    examples:
      holds: ["[Marek] przyszedł. [On] czekał."]
      fails: ["[Marek] przyszedł. [Ona] czekała."]
