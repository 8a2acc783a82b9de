# What is a mention, and which words refer to nothing.
enrich:
  referring_clitic:
    description: Parsers take many a "me" for part of its verb, but it is an object where the subject is someone else.
    when: word.udeprel == "expl" and word.Person in ["1", "2"] and word.parent.clause_subject.Person != word.Person
    set: {deprel: "iobj"}
  pronominal_verb:
    description: In "il se lève" and "je me lève", the clitic belongs to the verb.
    when: >
      word.upos == "PRON" and word.udeprel in ["obj", "iobj"]
      and (word.lower in ["se", "s'", "s’"]
           or word.lower in ["me", "m'", "m’", "te", "t'", "t’", "nous", "vous"]
           and word.parent.clause_subject.Person == word.Person and word.parent.clause_subject.Number == word.Number)
    set: {deprel: "expl"}
  doubled_subject:
    description: In "nous nous levons", the second pronoun is no subject.
    when: >
      word.lower in ["nous", "vous"] and word is subject
      and any(c.lower == word.lower and c.position < word.position and word.position - c.position <= 2
              and c.next.upos != "PUNCT" for c in word.parent.children)
    set: {deprel: "expl"}
  dislocated_noun:
    description: In "ce livre, je le connais", the noun before the comma is no second subject.
    when: >
      word is subject and word.upos in ["NOUN", "PROPN"]
      and any(c is subject and c.upos == "PRON" and c.previous.form == "," and c.position > word.position
              for c in word.parent.children)
    set: {deprel: "dislocated"}

mentions:
  heads:
    adjective_as_noun: >
      word.upos == "ADJ" and word.udeprel in ["nsubj", "obj", "obl", "nmod"] and any(c.udeprel == "det" for c in word.children)
    place_clitic: word.lower in ["y", "-y"] and word.udeprel == "expl" and word.parent.lemma != "avoir"

classes:
  non_referring: inherited or mention is neuter_le or mention is free_relative
  dummy_pronoun: mention.head.lower in dummy_pronouns and mention.head is subject and mention.head.parent is impersonal_clause
  # "Il pleut", "il faut", "il y a", "il s'agit", "il fait beau".
  always_impersonal: >
    word.lemma in weather_verbs or word.lemma in ["falloir", "suffire", "importer"]
    or word.lemma == "avoir" and any(c.lower == "y" for c in word.children)
    or word.lemma == "agir" and any(c.lower in ["s'", "s’"] for c in word.children)
    or word.lemma == "faire" and any(c.lower in weather_words for c in word.children)
  impersonal_clause: >
    word is always_impersonal or word.lemma in time_nouns
    or any(c.udeprel == "csubj" or c.udeprel == "xcomp" and c is always_impersonal for c in word.children)
    or (word.lemma in presenting_verbs or word.upos == "ADJ" and word.lemma in impersonal_adjectives)
    and any(c.udeprel in ["ccomp", "obj"] or c.VerbForm == "Inf" and any(m.lemma == "de" for m in c.children)
            for c in word.children)
  # "Le" for a quality or a clause: "il l'est", "je le sais".
  neuter_le: >
    mention.head.lower in neuter_objects and (mention.head.parent.lemma in clause_verbs or mention.head.parent.upos in ["AUX", "ADJ"])
  # "Ce qui", or a question.
  free_relative: >
    mention.head.PronType == "Rel" and (mention.head.previous.lower in ["ce", "-ce"] or mention.head.relative_clause is missing)

lists:
  weather_words: [beau, bon, chaud, doux, frais, froid, jour, mauvais, nuit, sombre]
  presenting_verbs: [arriver, convenir, exister, manquer, paraître, rester, sembler, valoir]
  impersonal_adjectives:
    [bon, certain, clair, difficile, évident, facile, important, impossible, indispensable, interdit, inutile, nécessaire,
     possible, préférable, probable, rare, utile, vrai]
  clause_verbs:
    [avouer, croire, devenir, dire, espérer, être, falloir, ignorer, jurer, penser, pouvoir, prouver, répéter, savoir,
     souhaiter, supposer, vouloir]
