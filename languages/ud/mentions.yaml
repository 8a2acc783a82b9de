# What is a mention, and what kind of mention each is.
mentions:
  heads:
    noun: >
      word.upos in ["NOUN", "PROPN"] and word is not empty
      and word.udeprel not in ["flat", "fixed", "goeswith", "compound", "clf"] and word is not close_name
    pronoun: >
      word.upos == "PRON" and word.udeprel not in ["fixed", "flat", "expl", "compound", "goeswith"]
      and (word.udeprel != "det" or word.Poss == "Yes" or word.PronType in ["Prs", "Rel"] or word is listed_pronoun)
    possessive: word.upos == "DET" and (word.Poss == "Yes" or word is listed_pronoun)
    lone_determiner: word.upos == "DET" and word is argument
    untagged_zero: word is empty and word.upos is missing and word.udeprel in ["nsubj", "obj", "iobj", "nmod"]
    coordination:
      when: >
        word.upos in ["NOUN", "PROPN", "PRON"] and word.udeprel not in ["conj", "flat", "compound"]
        and any(c.udeprel == "conj" and c is conjoined_noun for c in word.children)
      keep: word.udeprel == "conj" and word is conjoined_noun
  cut:
    clause: >
      word.udeprel in ["cop", "aux", "mark", "nsubj", "csubj", "expl", "advcl", "obl", "parataxis",
        "discourse", "vocative", "dislocated", "reparandum", "orphan", "list"]
    own_adposition: word.udeprel in ["case", "cc"]
    conjunct: word.udeprel == "conj"
    apposition: word.udeprel == "appos" and word is not close_name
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
  conjoined_noun: word is noun_like and not any(c.udeprel in ["cop", "nsubj"] for c in word.children)
  coordination: >
    any(c.udeprel == "conj" and c.position <= last(mention.words).position for c in mention.head.children)
  zero: mention.head is empty
  pronoun: (mention.head.upos in ["PRON", "DET"] or mention is zero) and mention is not coordination
  name: mention.head.upos == "PROPN" and mention is not coordination
  nominal: mention is not pronoun and mention is not name
  predicate: any(c.udeprel == "cop" for c in mention.head.children)
  appositive: mention.head.udeprel == "appos"

  non_referring: >
    mention is pronoun
    and (mention.head.PronType in ["Int", "Neg"] and mention is not relative or mention is dummy_pronoun)
    or mention is nominal and mention is idiomatic
  # "It rains", "it is clear that". A pack lists the forms in `dummy_pronouns`.
  dummy_pronoun: >
    mention.head.lower in dummy_pronouns and mention.head is subject
    and (mention.head.parent.lemma in weather_verbs or mention.head.parent.lemma in impersonal_verbs
         or mention.head.parent.lemma in time_nouns
         or any(c.udeprel == "csubj" for c in mention.head.parent.children))
  # A noun in a set phrase: "in spite of", "for example".
  idiomatic: >
    mention.head.udeprel in ["case", "mark", "cc", "advmod"]
    or any(c.udeprel == "fixed" for c in mention.head.children)

lists:
  dummy_pronouns: []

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
    [w.stem for w in mention.words
     if w.position <= last(mention.name_words).position and w.upos != "PUNCT"]
