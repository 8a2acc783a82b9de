# What only Spanish needs: clitics that double an object, "usted", and clauses with no subject.
classes:
  impersonal: >
    inherited
    or word.finite_verb.Person == "3" and word.finite_verb.Number == "Sing"
    and (word.lemma == "hacer" and (word.udeprel not in ["root", "ccomp", "conj"] or word.own_object.lemma in weather_nouns)
         and (word.own_object.lemma in time_nouns or word.own_object.lemma in weather_nouns or word.next.upos == "NUM")
         or word.lemma in ["ser", "parecer", "resultar"] and word.next.lower == "que"
         or word.lemma == "tratar" and word.previous.lower == "se"
         or word.lemma in time_nouns or word.lower == "temprano")
  # A stressed subject is a person: for a thing, the subject is dropped.
  sentient: inherited or mention.head is subject and mention.head.lower in ["él", "ella", "ellos", "ellas"]
  polite: mention.head.lower in ["usted", "ustedes", "ud.", "uds.", "vd.", "vds."]
  # "Le ... a Ana"
  marked_object: >
    mention.head.udeprel in ["obj", "iobj", "obl"] and mention is agent
    and any(c.udeprel == "case" and c.lower in ["a", "al"] for c in mention.head.children)

lists:
  dative_clitics: [le, les]
  weather_nouns: [calor, frío, sol, viento, falta]

attributes:
  own_object: first([c for c in word.children if c.udeprel == "obj" and c.upos == "NOUN"])

relations:
  doubled_clitic:
    description: A dative clitic doubles the object of its verb that "a" marks.
    # Grammar dictates it, though it looks like two arguments of one verb.
    trust: true
    symmetric: true
    when: anaphor is dative and antecedent is marked_object and anaphor.head.parent == antecedent.head.parent and same_number
  polite_third_person:
    description: After "usted", a dropped subject or "su" in the same speech is the person addressed.
    # The grammar of politeness breaks agreement.
    trust: true
    when: >
      antecedent is polite and (anaphor is third_zero or anaphor is third_possessive) and sentence_distance <= 1
      and anaphor.speaker == antecedent.speaker and same_number and antecedent.head is subject

constraints:
  co_arguments:
    never: inherited and not (anaphor is dative and antecedent is marked_object or antecedent is dative and anaphor is marked_object)
