# spaCy's Spanish models give UD trees, with some errors that rules can repair.
parsers:
  spacy:
    enrich:
      dative_clitic:
        when: word.deprel == "obj" and word.lower in ["le", "les"]
        set: {deprel: "iobj"}
      prepositional_object:
        description: Only "a" marks a direct object.
        when: word.deprel == "obj" and any(c.deprel == "case" and c.lower not in ["a", "al"] for c in word.children)
        set: {deprel: "obl"}
      name_after_verb:
        description: A person who is the object needs "a", so one without it is the subject.
        when: >
          word.deprel == "obj" and word.upos == "PROPN" and word.ner == "PER" and word.parent.VerbForm == "Fin"
          and not any(c.deprel == "case" for c in word.children)
          and not any(c.deprel == "nsubj" for c in word.parent.children)
        set: {deprel: "nsubj"}
