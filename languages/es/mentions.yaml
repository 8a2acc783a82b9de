# What is a mention, and which words refer to nothing.
enrich:
  item_of_list:
    description: AnCora's trees, and parsers trained on them, take the middle of "A, B y C" for an apposition.
    when: >
      word.deprel == "appos" and word.previous.form != "("
      and (word.upos == word.parent.upos
           and any(c.deprel == "conj" and c.position > word.position and c.upos == word.upos for c in word.parent.children)
           or any(c.form == ";" and c.position < word.position for c in word.children))
    set: {deprel: "conj"}
  misattached_relative:
    description: A clause that opens with "que" or "quien" just after a noun belongs to that noun.
    when: >
      word.deprel == "advcl" and word.opening_relative.noun_before is not missing
      and word not in word.opening_relative.noun_before.ancestors
    set: {deprel: "acl", parent: word.opening_relative.noun_before}
  false_imperative:
    description: A command is not coordinated with a statement, so "entra y saluda" is in the third person.
    when: >
      word.Mood == "Imp" and word.udeprel == "conj"
      and word.parent.finite_verb.Mood == "Ind" and word.parent.finite_verb.Person == "3"
    set: {Person: "3", Mood: "Ind"}
  relative_adverb:
    description: '"Donde" stands for a noun, as "que" does.'
    when: word.lower in ["donde", "adonde"] and word.upos == "PRON"
    set: {PronType: "Rel"}

mentions:
  heads:
    pronoun: inherited and word.lower != "se" and (word.udeprel != "det" or word.lower starts with "cuy")
    adjective_as_noun: >
      word.upos == "ADJ" and word.udeprel in ["nsubj", "obj", "obl", "appos", "nmod", "conj"]
      and any(c.udeprel == "det" and c.lower != "lo" for c in word.children)

attributes:
  opening_relative: first([c for c in word.children if c.PronType == "Rel" and c.lower in ["que", "quien", "quienes"]])
  noun_before:
    - {when: 'word.previous.upos in ["NOUN", "PROPN"]', value: word.previous.noun_of_phrase}
    - {when: 'word.previous.form == ","', value: word.previous.previous.noun_of_phrase}
  noun_of_phrase: >
    first([w for w in [word] + word.ancestors
           if w.upos in ["NOUN", "PROPN"] and w.udeprel not in ["flat", "appos", "compound"] and w.position <= word.position])

classes:
  # "Lo" for a quality or a clause: "lo es", "lo que", "lo sabe".
  neuter_lo: >
    mention.head.lower == "lo"
    and (mention.head.Definite == "Def" or mention.head.udeprel != "obj" or mention.head.parent.lemma in clause_verbs
         or mention.head.next.lower in ["que", "cual"])
  # It has an article for its head: "lo que", "el que".
  free_relative: >
    mention.head.PronType == "Rel"
    and (mention.head.previous.lower == "lo"
         or mention.head.relative_clause is missing
         or mention.head.previous.lemma == "el" and mention.head.previous.previous.upos != "ADP"
         or mention.head.parent.udeprel in ["nsubj", "csubj", "obj", "obl"] and mention.head.parent.upos == "VERB")
  # Also "a su vez", "por su parte" and "en su día".
  non_referring: >
    inherited or mention is neuter_lo or mention is free_relative
    or mention is possessive and mention.head.previous.lower + " " + mention.head.parent.lower in ["a vez", "por parte", "en día"]

lists:
  clause_verbs: [ser, estar, parecer, saber, creer, decir, pensar, suponer, hacer, intentar, lograr, conseguir, permitir,
                 impedir, negar, afirmar, asegurar, explicar, dudar, ignorar, entender, demostrar, evitar, sentir]
