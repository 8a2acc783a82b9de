# spaCy's French models give UD trees, with gaps in the features and some errors that rules can repair.
lists:
  # Only with these can "il" be impersonal.
  impersonal_verbs:
    [falloir, agir, pleuvoir, neiger, geler, sembler, paraître, suffire, convenir, rester, arriver, exister,
     valoir, importer, manquer, pouvoir]

parsers:
  spacy:
    enrich:
      clitic_taken_for_article:
        description: In "Paul la regarde", a word with a subject and no copula is a verb.
        when: >
          word.deprel == "det" and word.lower in ["le", "la", "les", "l'", "l’"] and word.next == word.parent
          and word.parent.deprel == "root" and any(c.deprel == "nsubj" and c.index < word.index for c in word.parent.children)
          and not any(c.udeprel in ["cop", "aux"] or c.form in [",", ":"] for c in word.parent.children)
        set: {upos: "PRON", deprel: "obj", PronType: "Prs", Person: "3", Definite: "_"}
      verb_after_clitic:
        when: word.upos == "NOUN" and word.previous.deprel == "obj" and word.previous.parent == word and word.previous.upos == "PRON"
        set: {upos: "VERB", VerbForm: "Fin", Gender: "_"}
      personal_pronoun:
        when: word.upos in ["PRON", "DET"] and word.PronType is missing and word is listed_pronoun
        set: {PronType: "Prs"}
      linking_t:
        when: word.lower == "-t"
        set: {upos: "PART"}
      demonstrative:
        when: word.upos == "PRON" and word.lower in ["ce", "c'", "c’", "-ce", "cela", "ça", "ceci"]
        set: {PronType: "Dem"}
      referring_subject:
        description: The parser takes many an ordinary "il" for an expletive.
        when: >
          word.deprel == "expl:subj" and word.parent.lemma not in impersonal_verbs
          and word.parent.lemma not in weather_verbs
          and not any(c.lower == "y" or c.udeprel in ["nsubj", "csubj"]
                      or word.parent.upos == "ADJ" and c.udeprel in ["ccomp", "xcomp"] for c in word.parent.children)
        set: {deprel: "nsubj"}
      conjunct:
        when: word.deprel == "conj" and word.parent.deprel == "conj"
        set: {parent: word.parent.parent}
        repeat: true
      rest_of_name:
        when: >
          word.upos == "PROPN" and word.udeprel in ["nmod", "appos"] and word.parent == word.previous
          and word.parent.upos == "PROPN" and word.ner == "PER"
        set: {deprel: "flat:name"}
      name_in_one_level:
        when: word.udeprel == "flat" and word.parent.udeprel == "flat"
        set: {parent: word.parent.parent}
        repeat: true
