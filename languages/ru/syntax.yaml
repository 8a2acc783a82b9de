attributes:
  understood_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    # A participle's subject is the noun that it modifies.
    - {when: word.udeprel == "acl" and word.VerbForm == "Part" and word.Voice != "Pass", value: word.parent}
    # An impersonal clause has its logical subject in the dative: "ему нужно".
    - when: word.upos in ["VERB", "ADJ", "ADV"] and word.udeprel not in ["xcomp", "conj", "advcl", "acl", "csubj"]
      value: first([c for c in word.children if c.Case == "Dat" and c.udeprel == "iobj"])
  clause_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - value: first(word.ancestors.understood_subject)
