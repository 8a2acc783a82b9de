# Names and descriptions: their parts, their definiteness, and the kind of thing that they name.
lists:
  # For treebanks that do not mark determiners: forms of "a", "another", "every", and of "this".
  indefinite_determiners: []
  demonstrative_determiners: []

classes:
  # A name, or a noun with one: "Byron", "the poet Byron".
  named: mention.name_head is not missing
  name_part: >
    word.udeprel == "flat" and word.upos != "PUNCT" or word.udeprel == "compound" and word.upos == "PROPN"
    or word is close_name
  indefinite: >
    mention.head.Definite == "Ind" and mention.determiner is missing and mention is not possessed
    or any(c.udeprel == "nummod" and mention is not definite or c.udeprel == "det" and c is indefinite_word
           for c in mention.head.children)
  indefinite_word: >
    word.Definite == "Ind" or word.PronType in ["Ind", "Neg", "Tot", "Int"] or word.lower in indefinite_determiners
    or word.lemma in indefinite_determiners and word.Poss is missing
    or word.PronType == "Art" and word.Definite is missing and word.parent.Definite == "Ind"
  demonstrative: >
    any(c.udeprel == "det" and (c.PronType == "Dem" or c.lower in demonstrative_determiners)
        for c in mention.head.children)
  possessed: >
    mention.head.Person[psor] is not missing
    or any(c.Poss == "Yes" or c.deprel in ["nmod:poss", "det:poss"] for c in mention.head.children)
  definite: >
    mention.head.Definite in ["Def", "Cons"] or mention is demonstrative or mention is possessed
    or any(c.Definite == "Def" and c.udeprel in ["det", "case"] or c.udeprel == "det" and c is not indefinite_word
           for c in mention.head.children)
  bare: mention is nominal and mention.determiner is missing and mention.head.Definite is missing
  # Judged from the document. A language's pack says `true` or `false`.
  language_has_articles: log(occurrences(mention is bare)) < log(occurrences(mention is nominal)) - 0.4
  # A description that may point back to something known.
  anaphoric: >
    mention is nominal and mention is not indefinite and mention is not predicate and mention is not appositive
    and (mention is definite or mention is not language_has_articles and mention is topical)
    and (mention is not restricted or mention is demonstrative)
    and (mention is not measure or mention is demonstrative)
  measure: mention.head.lemma in unit_nouns or mention.head.lemma in time_nouns
  # With no article to go by, a person, or a singular noun in a leading role, is the likeliest to be known.
  topical: >
    mention.number == "Sing" and mention.animacy == "Anim"
    or mention.number != "Plur" and mention.head is not has_adposition and mention.head.udeprel != "conj"
    and (mention.animacy != "Inan" and mention.number is not missing or mention.head is subject
         or occurrences(mention.head.stem) > 3)
  # A clause picks out which one is meant, so it needs no antecedent.
  restricted: any(c.udeprel == "acl" and c is not set_off for c in mention.head.children)
  # Likely to be remembered over a long stretch of text.
  memorable: >
    mention is not coordination
    and (mention.head is subject and mention.number == "Sing" or mention.entity_type == "PER" and mention.number == "Sing"
         or mention.head.form != mention.head.lower and mention.head.index > 1)
  unmodified: >
    mention.modifiers is missing and not any(c.udeprel in ["acl", "appos"] for c in mention.head.children)
  # A definite noun with at most adjectives, which may stand for a name: "the coastal city".
  epithet: >
    mention is anaphoric and mention is not possessed and mention is not named and mention.number == "Sing"
    and not any(c.udeprel in ["nmod", "appos"] for c in mention.head.children)
  # Whether "he" and "she" follow a person's sex and not the noun's gender, as in Norwegian.
  natural_gender: false

attributes:
  name_head:
    - {when: mention is name, value: mention.head}
    - when: mention is not coordination
      value: first([c for c in mention.head.children if c is close_name])
  # The words of its name, without titles.
  proper_words:
    - when: mention is named
      value: >
        [w for w in mention.words
         if (w == mention.name_head or w is name_part
             and (w.parent == mention.head or w.parent is name_part and w.parent.parent == mention.head))
         and w is not title]
  last_name: last(mention.proper_words).stem
  first_name:
    - when: length(mention.proper_words) > 1 and length(first(mention.proper_words).form) > 2
      value: first(mention.proper_words).stem
  owner: first([c for c in mention.head.children if c.Poss == "Yes" or c.deprel == "nmod:poss"])
  # "Masc" or "Fem", where a list or a title tells a person's sex.
  sex:
    - {when: mention is pronoun or mention is coordination, value: "_"}
    - {when: mention.head.lemma in female_nouns or mention.head.lemma in female_titles, value: "Fem"}
    - {when: mention is named and first(mention.proper_words).lemma in female_names, value: "Fem"}
    - {when: mention is named and first(mention.proper_words).lemma in male_names, value: "Masc"}
    - {when: mention.head.lemma in male_nouns or mention.head.lemma in male_titles, value: "Masc"}
  # "PER", "ORG", "LOC" or "TIME".
  entity_type:
    - {when: mention is pronoun or mention is coordination, value: "_"}
    - {when: mention is name and mention.head.ner == "PER", value: "PER"}
    - {when: mention is name and mention.head.ner == "ORG", value: "ORG"}
    - {when: 'mention is name and mention.head.ner in ["LOC", "GPE"]', value: "LOC"}
    - when: mention is name and any(w.lemma in organisation_words for w in mention.name_words)
      value: "ORG"
    - when: mention is name and (mention.head.lemma in countries or mention.head.lemma in cities)
      value: "LOC"
    - {when: mention.sex is not missing or mention.head.lemma in person_nouns or mention.head is title, value: "PER"}
    - {when: mention.head.lemma in organisation_nouns, value: "ORG"}
    - {when: mention.head.lemma in place_nouns, value: "LOC"}
    - {when: mention.head.lemma in time_nouns, value: "TIME"}
    - {when: 'mention.head.NameType in ["Giv", "Sur", "Prs"] or mention.head.Animacy == "Hum"', value: "PER"}
    - {when: mention.head.NameType == "Geo", value: "LOC"}
    - {when: mention.head.NameType == "Com", value: "ORG"}
