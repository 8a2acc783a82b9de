classes:
  predicate: >
    inherited or mention.head is verbless_predicate and mention.head.own_subject is not missing
  definite: inherited or mention.head.previous.lower in articles
  personal: inherited and mention.head.PronType != "Dem"
  # A title or a kind follows its name: "Kovács tanár", "a Tisza folyó".
  close_name: >
    inherited
    or word.upos == "PROPN" and word.udeprel == "nmod" and word.Case == "Nom" and word.position < word.parent.position
    and word.parent.upos == "NOUN" and word.parent is not owned and word.parent is not verbless_predicate
    and word.parent.position - word.position <= 5 and word.lower not in articles

attributes:
  case: last(mention.name_words).Case

definitions:
  near: sentence_distance <= 40
  same_owner: >
    anaphor.head is not owned
    or [c.stem for c in anaphor.head.children if c.udeprel == "nmod"]
       subset of [c.stem for c in antecedent.head.children if c.udeprel == "nmod"]

mentions:
  heads:
    coordination: {enabled: false}

relations:
  string_match:
    when: inherited and anaphor.head.lower not in articles
  demonstrative_noun:
    description: A noun with "ez a" repeats a recent one, whatever their modifiers.
    when: anaphor is demonstrative and anaphor is nominal and same_head and sentence_distance <= 5
