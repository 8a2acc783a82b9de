# What is a mention, and which pronouns and nouns refer to nothing.
mentions:
  heads:
    noun: inherited and word is not role_before_name
    adjective: >
      word.upos == "ADJ" and word.udeprel in ["nsubj", "obj", "iobj", "obl", "nmod"]
      and (word.Definite == "Def" or word.Number == "Plur")

lists:
  # With these, "det" is a fact or a deed.
  verbs_of_facts: [gjøre, vite, tro, bety, skje, gjelde, vise, gå, være]
  # Nouns of set phrases: "på grunn av", "til slutt", "for tiden".
  idiom_nouns: [grunn, fall, tid, gang, måte, del, side, sted, stund, slutt, rest, vei, eksempel, forhold, tillegg, løp, øyeblikk]

classes:
  # "statsminister Kari Lund" is one mention.
  role_before_name: >
    word.upos == "NOUN" and word.udeprel == "nmod" and word.parent.upos == "PROPN" and word.position < word.parent.position
    and word.Case != "Gen" and word is not has_adposition
  non_referring: >
    mention is pronoun
    and (mention.head.PronType in ["Int", "Neg"] or mention is dummy_pronoun or mention.head.lower == "dette")
    or mention is nominal and mention is idiomatic
  # "Det" stands for a noun mostly as an object, or as the subject of a verb that has none.
  dummy_pronoun: >
    mention.head.lower == "det"
    and (mention.head is not subject and mention.head.udeprel != "obj"
         or mention.head.parent.upos != "VERB"
         or mention.head is subject and any(c.udeprel == "obj" for c in mention.head.parent.children)
         or mention.head.parent.lemma in weather_verbs or mention.head.parent is speech_verb
         or mention.head.parent.lemma in verbs_of_facts
         or any(c.udeprel in ["csubj", "ccomp"] for c in mention.head.parent.children) or mention is restricted)
  idiomatic: >
    inherited or mention.head.lemma in idiom_nouns and mention.head is has_adposition and mention is not demonstrative
  inherent_reflexive: mention.head.lower == "seg" and mention.head.udeprel in ["obj", "iobj"]
  personal: mention is pronoun and mention.head is listed_pronoun and mention is not restricted
