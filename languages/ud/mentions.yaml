# What is a mention, and what kind of mention each is.
mentions:
  heads:
    noun: >
      word.upos in ["NOUN", "PROPN"] and word is not empty
      and word.udeprel not in ["flat", "fixed", "goeswith", "compound", "clf"]
    pronoun: word.upos == "PRON" and word.udeprel not in ["fixed", "flat", "expl"]
    possessive: word.upos == "DET" and (word.Poss == "Yes" or word is listed_pronoun)
    coordination:
      when: >
        word.upos in ["NOUN", "PROPN", "PRON"] and word.udeprel not in ["conj", "flat", "compound"]
        and any(c.udeprel == "conj" and c.upos in ["NOUN", "PROPN", "PRON"] for c in word.children)
      keep: word.udeprel == "conj" and word.upos in ["NOUN", "PROPN", "PRON"]
  cut:
    clause: >
      word.udeprel in ["cop", "aux", "mark", "nsubj", "csubj", "expl", "advcl", "obl", "parataxis",
        "discourse", "vocative", "dislocated", "reparandum", "orphan", "list"]
    own_adposition: word.udeprel in ["case", "cc"]
    conjunct: word.udeprel == "conj"
    apposition: word.udeprel == "appos"
  trim: word.upos == "PUNCT"
  drop:
    non_referring: mention is non_referring
  chain_needs: true
  singleton: mention is nominal and mention is indefinite
  name:
    - mention is name
    - mention is not pronoun
    - mention is not zero
    - length(mention.name_words) > 1

classes:
  coordination: >
    any(c.udeprel == "conj" and c.position <= last(mention.words).position for c in mention.head.children)
  zero: mention.head is empty
  pronoun: mention.head.upos in ["PRON", "DET"] and mention is not coordination
  name: mention.head.upos == "PROPN" and mention is not coordination
  nominal: mention is not pronoun and mention is not name
  non_referring: mention is pronoun and mention.head.PronType in ["Int", "Neg"] and mention.head.PronType != "Rel"
  indefinite: >
    mention.head.Definite == "Ind" and mention.determiner is missing
    or mention.determiner.Definite == "Ind" or mention.determiner.PronType in ["Ind", "Neg", "Tot", "Int"]
  predicate: any(c.udeprel == "cop" for c in mention.head.children)

attributes:
  name_words: >
    [w for w in mention.words if w == mention.head or w.udeprel == "flat" and w.parent == mention.head]
  modifiers: >
    [w for w in mention.head.children
     if w.udeprel in ["amod", "nummod", "compound", "nmod", "flat"] and w.upos not in ["DET", "PRON"]
     and w is not empty]
  determiner: first([c for c in mention.head.children if c.udeprel == "det"])
  # The words up to the end of the head's name, as lemmas, so that inflection does not matter.
  core: >
    [lower(w.lemma) for w in mention.words
     if w.position <= last(mention.name_words).position and w.upos != "PUNCT"]
