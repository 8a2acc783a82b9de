# English nouns have one form for subjects and objects, and a possessive that rules can make.
rewrite:
  pronouns: mention is replaceable and mention.head.lower not in ["one", "'em", "’em"]
  replacements: >
    mention is full_phrase and mention.head.udeprel != "compound"
    and mention.head.lower not in ["mr.", "mrs.", "mr", "mrs"]
    and mention.determiner.PronType not in ["Neg", "Int", "Tot"]
  cut: >
    inherited or word.udeprel == "nmod" and word.parent.ner == "PER" and word.parent.upos == "PROPN"
    and first(word.children).lower != "of"
  when: replacement_fits and not any(c.udeprel in ["det", "nummod", "amod"] for c in anaphor.head.children)
  lower_case: inherited and word.form != "I" and lookup(demonyms, word.lower) is missing
  suffix:
    - when: >
        anaphor is possessive and antecedent.head.Number == "Plur" and antecedent is not coordination
        and antecedent.head.lower ends with "s"
        and not any(c.index > antecedent.head.index and c.udeprel in ["nmod", "flat"]
             for c in antecedent.head.children)
      value: "'"
    - {when: anaphor is possessive, value: "'s"}

split_antecedents:
  # "Ann gave Bo the keys. They laughed."
  instead_of: >
    inherited
    or antecedent is nominal and antecedent.animacy == "Inan" and anaphor.head.deprel == "nsubj"
       and (anaphor.head.parent is human_predicate or anaphor.head.parent is speech_verb)
