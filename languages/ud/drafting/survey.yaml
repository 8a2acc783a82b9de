# What `rulecoref new` looks for in a treebank. This is laid over the base pack, and then over the draft.
enrich:
  missing_lemma: {enabled: false}
  dropped_subject: {enabled: false}

classes:
  # The pronoun table takes a form if most of its uses are personal pronouns.
  table_word: word is can_be_pronoun and word is not empty and word.udeprel not in ["expl", "fixed", "flat"]
  table_mention: mention is personal and mention is not zero
  # These have their owner guessed, from the speakers and addressees that they occur with.
  unknown_owner: mention is possessive and mention is not reflexive and mention.person is missing
  known_party: mention is participant and mention is not unknown_owner
  # Other forms are left to the author.
  other_pronoun: >
    mention.head.upos == "PRON" and mention is pronoun and mention is not zero and mention is not relative
    and mention is not personal

  common_noun: word.upos == "NOUN" and word is not empty
  main_verb: word.udeprel == "root" and word.finite_verb.Person is not missing
  pronoun_word: word.upos == "PRON" and word is not empty
  adnominal_pronoun: >
    word is pronoun_word and word.udeprel in ["nmod", "det"] and word.parent.upos == "NOUN"
    and (word.Poss == "Yes" or word.deprel in ["nmod:poss", "det:poss"])
  segmented: word.lemma matches "[^+]+[+].*[^+]"

attributes:
  last_segment: replace(word.lemma, "^.*[+]", "")
  leading_tags: replace(word.xpos, "[+][^+]*$", "")

lists:
  quotation_marks: ['"', “, ”, „, «, », 「, 」, "``", "''"]
