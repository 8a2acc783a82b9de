classes:
  third_zero: mention is zero and mention is third_person_pronoun
  reporter: mention.head is subject and mention.head.parent is speech_verb and mention.quote is missing
  main_subject: >
    mention.head is subject and mention == mention.head.phrase and mention is can_antecede
    and (mention.head.parent.udeprel == "root" or mention.head.parent.udeprel == "conj" and mention.head.parent.parent.udeprel == "root")
  dative: mention.head.lower in ["le", "les"]
  commanded: mention.head.parent.udeprel in ["ccomp", "advcl"] and mention.head.parent.finite_verb.Mood == "Sub" and mention.head.parent.parent.recipient is not missing
attributes:
  clause_before:
    - when: word.udeprel == "conj" and any(c.udeprel == "conj" and c.position < word.position and c.own_subject is not missing for c in word.parent.children)
      value: last([c for c in word.parent.children if c.udeprel == "conj" and c.position < word.position and c.own_subject is not missing])
    - value: word.parent
  recipient: first([c for c in word.children if c.lower in ["le", "les"] or c.udeprel in ["obj", "iobj", "obl"] and c.deprel != "obl" and any(p.lower == "a" and p.udeprel == "case" for p in c.children)])
definitions:
  near: sentence_distance <= 30 and antecedent is not bare and (both are coordination or neither is coordination)
relations:
  shared_subject:
    when: >
      anaphor is zero and anaphor.head is subject and anaphor.head.parent.udeprel in ["conj", "xcomp", "advcl", "ccomp"]
      and anaphor is not commanded
      and antecedent == anaphor.head.parent.clause_before.clause_subject.phrase and anaphor agrees with antecedent
      and (anaphor is participant or antecedent is can_antecede) and (same_voice or anaphor.head.parent.udeprel != "ccomp" or any(c.udeprel == "mark" for c in anaphor.head.parent.children))
  asked:
    trust: true
    when: anaphor is third_zero and anaphor is commanded and antecedent == anaphor.head.parent.parent.recipient.phrase and same_number
  outer_subject:
    trust: true
    when: >
      anaphor is third_zero and anaphor.head.parent.udeprel in ["acl", "csubj", "parataxis"] and antecedent == anaphor.head.parent.parent.clause_subject.phrase
      and anaphor agrees with antecedent and antecedent is can_antecede and antecedent.head not in anaphor.head.ancestors
  continued_subject:
    trust: true
    when: >
      anaphor is third_zero and anaphor is main_subject and antecedent is main_subject and sentence_distance <= 4 and same_voice and anaphor agrees with antecedent
      and antecedent is agent
  doubled_clitic:
    trust: true
    symmetric: true
    when: >
      anaphor is dative and anaphor.head.parent == antecedent.head.parent and antecedent.head.udeprel in ["obj", "iobj", "obl"]
      and any(c.udeprel == "case" and c.lower == "a" for c in antecedent.head.children) and same_number and antecedent is agent
  demonstrative_pronoun: {trust: true}
constraints:
  co_arguments:
    never: inherited and not doubled_clitic and not (antecedent is dative and anaphor.head is has_adposition)
