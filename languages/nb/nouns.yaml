# Definiteness, and the kind of thing that a noun or name stands for. A compound is of the kind of its last part.
lists:
  indefinite_determiners: [en, ei, et, annen, annet, andre, slik, slikt, slike, sånn, sånt, sånne]

classes:
  noun_for_person: >
    word.upos == "NOUN" and word.Gender != "Neut"
    and (word.lemma ends with person_nouns or word.lemma in male_nouns or word.lemma in female_nouns or word is title
         or word.lemma ends with ["åring", "mann", "kvinne", "gutt", "jente"])
  demonstrative: any(c.udeprel == "det" and c.lemma in ["denne", "dette", "disse"] for c in mention.head.children)
  possessed: any(c.Poss == "Yes" or c.Case == "Gen" for c in mention.head.children)
  anaphoric: >
    mention is nominal and mention is definite and mention is not indefinite and mention is not predicate
    and mention is not appositive and (mention is not restricted and mention is not measure or mention is demonstrative)
  indefinite_word: inherited and word.lemma not in ["begge", "all", "alle"]
  indefinite: >
    mention.head.Definite == "Ind" and mention.determiner is missing and mention is not possessed
    or any(c.udeprel == "det" and c is indefinite_word for c in mention.head.children)
  # It has at most plain adjectives, which seldom pick out another thing.
  plain: >
    mention is anaphoric and mention is not possessed and mention is not named and mention is not coordination
    and not any(c.udeprel in ["nmod", "nummod"] or c.Degree in ["Cmp", "Sup"] for c in mention.head.children)

attributes:
  role: last([c for c in mention.head.children if c is role_before_name])
  owner: first([c for c in mention.head.children if c.Poss == "Yes" or c.Case == "Gen"])
  sex:
    - {when: mention is pronoun or mention is coordination, value: "_"}
    - {when: mention is name and mention.head.ner is not missing and mention.head.ner != "PER", value: "_"}
    - {when: mention is name and mention.head.Gender is not missing, value: mention.head.Gender}
    - {when: mention.role.lemma in female_nouns or mention.role.lemma in female_titles, value: "Fem"}
    - {when: mention.role.lemma in male_nouns or mention.role.lemma in male_titles, value: "Masc"}
    - inherited
  entity_type:
    - {when: mention is pronoun or mention is coordination, value: "_"}
    - {when: mention.head is noun_for_person, value: "PER"}
    - {when: mention is nominal and mention.head.lemma ends with organisation_nouns, value: "ORG"}
    - inherited
  # "Laget vant. De jublet."
  number:
    - when: mention.head.Number != "Plur" and mention is not coordination and (mention.entity_type == "ORG" or mention.head.lemma in group_nouns)
      value: "Sing,Plur"
    - inherited
  animacy:
    - inherited
    - {when: mention is tag_subject and mention is not pronoun, value: "Anim"}
    - {when: 'mention is name and mention.head.ner in ["PROD", "EVT"] or mention is nominal and mention.head.Gender == "Neut" and mention.number == "Sing"', value: "Inan"}
