# What `rulecoref new` looks for in a treebank. This is laid over the base pack, and then over the draft.
enrich:
  missing_lemma: {enabled: false}
  dropped_subject: {enabled: false}

classes:
  # The pronoun table takes a form if most of its uses are personal pronouns.
  table_word: word is can_be_pronoun and word is not empty and word.udeprel not in ["expl", "fixed", "flat"]
  table_mention: >
    mention is personal and mention is not zero and mention.head.udeprel != "advmod"
    and (mention.person is not missing or mention is possessive or mention is reflexive)
  # These have their owner guessed, from the speakers and addressees that they occur with.
  unknown_owner: mention is possessive and mention is not reflexive and mention.person is missing
  known_party: mention is participant and mention is not unknown_owner
  # Other forms are left to the author.
  other_pronoun: >
    mention.head.upos == "PRON" and mention is pronoun and mention is not zero and mention is not relative
    and mention is not table_mention

  common_noun: word.upos == "NOUN" and word is not empty
  full_name: >
    word.upos == "PROPN" and any(c.udeprel == "flat" for c in word.children)
    and not any(c.udeprel in ["case", "det"] for c in word.children)
  main_verb: word.udeprel == "root" and word.finite_verb.Person is not missing and word.finite_verb.Mood != "Imp"
  lacking_subject: word is subjectless and word is not impersonal or word.own_subject is empty
  pronoun_word: word.upos == "PRON" and word is not empty
  adnominal_pronoun: >
    word is can_be_pronoun and word is not empty and word.udeprel in ["nmod", "det"] and word.parent.upos == "NOUN"
    and (word.Poss == "Yes" or word.deprel in ["nmod:poss", "det:poss"])
  opening_relative_clause: >
    word.parent.udeprel == "acl" and word.parent.parent.position < word.position and word.position < word.parent.position
  segmented: word.lemma matches "[^+]+[+].*[^+]"

attributes:
  # Where no possessive is kept for the subject, the subject is the commonest owner.
  likely_owner:
    - when: mention is not language_has_reflexive_possessives and mention.head.clause_subject != mention.head.parent
      value: mention.head.clause_subject.phrase
  last_segment: replace(word.lemma, "^.*[+]", "")
  leading_tags: replace(word.xpos, "[+][^+]*$", "")

lists:
  quotation_marks: ['"', “, ”, „, «, », 「, 」, "``", "''"]
