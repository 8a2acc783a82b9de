# Annotation conventions. No text can tell the learner these, so their relations are trusted.
schemes:
  democrat:
    description: "Democrat: relative pronouns, possessives and verbs with no subject, but no appositions or predicates."
    enrich:
      hyphen_as_head:
        description: Where the hyphen of "dit - on" is a word, it heads the pronoun's mention.
        when: >
          word.form == "-" and word.next.upos == "PRON" and word.next.Person is not missing
          and word.previous.upos in ["VERB", "AUX"] and word not in word.next.ancestors
        set:
          upos: "PRON"
          lemma: word.next.lemma
          deprel: word.next.deprel
          parent: word.next.parent
          PronType: word.next.PronType
          Person: word.next.Person
          Number: word.next.Number
          Gender: word.next.Gender
      pronoun_after_hyphen:
        when: word.previous.form == "-" and word.previous.upos == "PRON"
        set: {deprel: "fixed", parent: word.previous}
    classes:
      # A verb with no subject of its own is the mention of that subject.
      shares_subject: >
        word.udeprel == "conj" and word.upos == "VERB" and word is finite and word.Mood != "Imp" and word.own_subject is missing
      command: word.Mood == "Imp" and word.Person == "2" and word.upos == "VERB" and word.own_subject is missing
      clause: mention.head.upos in ["VERB", "AUX"]
      nominal: inherited and mention is not clause
      can_antecede: inherited and mention is not clause
      second_person: inherited or mention.head is command
      personal: inherited or mention.head.form == "-" and mention.head.PronType == "Prs"
    mentions:
      heads:
        verb_for_subject: word is shares_subject or word is command
      hide:
        # "Celui qui" is one mention.
        bound_relatives: mention is relative and mention.head.previous.lemma == "celui"
        appositives:
          enabled: true
          when: inherited and not any(c.deprel == "acl:relcl" for c in mention.head.children)
    relations:
      predicate_nominative: {enabled: false}
      repeated_term: {enabled: true, trust: true}
      elided_subject:
        description: A coordinated verb stands for the subject that it shares.
        trust: true
        when: anaphor.head is shares_subject and antecedent == anaphor.head.clause_subject.phrase
