enrich:
  referring_clitic:
    description: Parsers take many a "me" for part of its verb, but it is an object where the subject is someone else.
    when: >
      word.udeprel == "expl" and word.Person in ["1", "2"] and word.parent.clause_subject.Person != word.Person
    set: {deprel: "iobj"}
  light_reflexive:
    when: >
      word.upos == "PRON" and word.udeprel in ["obj", "iobj"]
      and (word.lower in ["se", "s'", "s’"] or word.lower in ["me", "m'", "m’", "te", "t'", "t’", "nous", "vous"] and word.parent.clause_subject.Person == word.Person and word.parent.clause_subject.Number == word.Number)
    set: {deprel: "expl"}
  doubled_subject:
    when: >
      word.lower in ["nous", "vous"] and word is subject
      and any(c.lower == word.lower and c.position < word.position and word.position - c.position <= 2 and c.next.upos != "PUNCT" for c in word.parent.children)
    set: {deprel: "expl"}
mentions:
  heads:
    adjective_as_noun: >
      word.upos == "ADJ" and word.udeprel in ["nsubj", "obj", "obl", "nmod"] and any(c.udeprel == "det" for c in word.children)
classes:
  dummy_pronoun: >
    mention.head.lower in dummy_pronouns and mention.head is subject and mention.head.parent is impersonal_clause
  impersonal_clause: >
    word.lemma in weather_verbs or word.lemma in ["falloir"] or word.lemma in time_nouns
    or word.lemma == "avoir" and any(c.lower == "y" for c in word.children)
    or word.lemma == "agir" and any(c.lemma == "se" for c in word.children)
    or word.lemma == "faire" and word.next.lower in ["beau", "chaud", "froid", "nuit", "jour", "bon", "trop", "sombre"]
    or word.lemma in ["aller", "pouvoir", "devoir", "sembler"] and any(c.udeprel == "xcomp" and (c.lemma == "falloir" or c.lemma in weather_verbs or c.lemma == "avoir" and c.previous.lower == "y") for c in word.children)
    or any(c.udeprel == "csubj" for c in word.children)
    or word.lemma in ["suffire", "convenir", "importer", "exister", "valoir"]
    or (word.lemma in ["sembler", "paraître", "arriver", "rester"] or word.upos == "ADJ" and word.lemma in impersonal_adjectives)
       and any(c.udeprel in ["ccomp", "obj"] or c.VerbForm == "Inf" and any(m.udeprel == "mark" and m.lemma == "de" for m in c.children) for c in word.children)
  neuter_le: >
    mention.head.lower in ["le", "l'", "l’"]
    and (mention.head.parent.lemma in clause_verbs or mention.head.parent.upos in ["AUX", "ADJ"])
  free_relative: mention.head.PronType == "Rel" and (mention.head.previous.lower in ["ce", "-ce"] or mention.head.relative_clause is missing)
  non_referring: inherited or mention is neuter_le or mention is free_relative
lists:
  impersonal_adjectives: [possible, impossible, difficile, facile, nécessaire, probable, vrai, certain, évident, important, utile, inutile, rare, clair, bon, interdit, préférable, indispensable]
  clause_verbs: [être, devenir, savoir, croire, dire, penser, avouer, espérer, supposer, vouloir, pouvoir, falloir, ignorer, répéter, jurer, prouver, souhaiter]
