# Annotation conventions.
schemes:
  democrat:
    description: "Democrat: relative pronouns, possessives and verbs that share a subject, but no appositions or predicates."
    classes:
      shares_subject: word.udeprel == "conj" and word.upos == "VERB" and word is finite and word.own_subject is missing and word.Mood != "Imp"
      clause: mention.head.upos in ["VERB", "AUX"]
      nominal: inherited and mention is not clause
      can_antecede: inherited and mention is not clause
      second_person: inherited or mention.head is command
      command: word.Mood == "Imp" and word.Person == "2" and word.upos == "VERB" and word.own_subject is missing
    enrich:
      hyphen_as_head:
        when: word.form == "-" and word.next.Person is not missing and word.next.upos == "PRON" and word.previous.upos in ["VERB", "AUX"]
        set: {upos: "PRON", Gender: word.next.Gender, deprel: word.next.deprel, parent: word.next.parent, PronType: word.next.PronType, Person: word.next.Person, Number: word.next.Number, lemma: word.next.lemma}
      after_hyphen:
        when: word.previous.form == "-" and word.previous.upos == "PRON"
        set: {deprel: "fixed", parent: word.previous}
    mentions:
      heads:
        verb_for_subject: word is shares_subject
        command: word is command
      hide:
        bound_relatives: mention is relative and mention.head.previous.lemma == "celui"
        appositives:
          enabled: true
          when: inherited and not any(c.deprel == "acl:relcl" for c in mention.head.children)
    relations:
      predicate_nominative: {enabled: false}
      elided_subject:
        trust: true
        when: anaphor.head is shares_subject and antecedent == anaphor.head.clause_subject.phrase
