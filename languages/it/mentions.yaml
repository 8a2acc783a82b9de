# What is a mention, and which words and clauses refer to nothing.
enrich:
  name_after_noun:
    description: Italian treebanks attach the name in "il poeta Leopardi" as a modifier.
    when: >
      word.upos == "PROPN" and word.deprel == "nmod" and word.parent.upos == "NOUN" and word.position > word.parent.position
      and word is not has_adposition and word is not set_off
    set: {deprel: "appos"}

mentions:
  heads:
    pronoun: inherited and word.lower != "si"

classes:
  non_referring: inherited or mention is neuter_lo or mention is free_relative
  # "Lo" for a quality or a clause: "lo è", "lo so".
  neuter_lo: >
    mention.head.lower in neuter_objects and (mention.head.parent.lemma in clause_verbs or mention.head.parent.upos in ["AUX", "ADJ"])
  # "Ciò che", "chi".
  free_relative: >
    (mention is relative or mention.head.PronType == "Rel")
    and (mention.head.previous.lower in ["ciò", "il"] or mention.head.lower == "chi" or mention.head.relative_clause is missing)
  # With "essere", the participle agrees with the subject: "è arrivato", but "ha parlato".
  agrees_in_gender: inherited or word.VerbForm == "Part" and word.finite_verb.lemma == "essere"
  # "Si dice", "c'è", "fa freddo", "sembra che".
  impersonal: >
    inherited
    or word.finite_verb.Person == "3"
    and (word.lemma == "essere" and any(c.lower in ["ci", "c'", "c’", "vi"] for c in word.children)
         or word.finite_verb.Number == "Sing" and any(c.lower == "si" for c in word.children)
         and (word.lemma == "trattare" or any(c.udeprel == "ccomp" for c in word.children + word.children.children))
         or word.lemma == "fare" and word.next.lower in ["caldo", "freddo", "bello", "buio"]
         or word.lemma in ["sembrare", "parere", "succedere", "accadere", "bastare", "risultare"] and word.next.lower == "che")

lists:
  clause_verbs:
    [affermare, annunciare, capire, credere, dichiarare, dimostrare, dire, diventare, essere, fare, negare, pensare,
     sapere, sperare, spiegare, supporre]
