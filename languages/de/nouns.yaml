# The kind of thing that a noun or name stands for. A compound is of the kind of its last part.
lists:
  # Words for things that end as a noun for a person does.
  false_person_endings: [halbleiter, ableiter, lautsprecher, sekunde, urkunde, erdkunde, heilkunde]
  contrasting_adjectives: [ander, anderer, weiter, nächst, nächster, erst, erster, zweit, zweiter, dritt, dritter, letzt, letzter, übrig, meist, eigen, jeweilig]
  place_prepositions: [in, nach, aus]

tables:
  synonyms: {file: lists/synonyms.tsv}

classes:
  noun_for_person: >
    word.upos == "NOUN"
    and (word.lemma in male_nouns or word.lemma in female_nouns or word is title
         or word.lemma ends with person_nouns and word.lemma not ends with false_person_endings
         or word.lemma ends with ["mann", "frau"] or word.Gender == "Fem" and word.lemma matches ".{3,}(er|ent|ant|ist|or|at|ef)in")
  # With no tagger's label: a name with no article after "in", "nach" or "aus".
  place_by_context: >
    word.upos == "PROPN" and word.previous.lower in place_prepositions and word.previous.parent == word
  place_name: >
    mention is name and mention.determiner is missing and mention.sex is missing
    and (mention.head.ner in ["LOC", "GPE"] or mention.head.lemma in cities or mention.head.lemma in countries
         or mention.head.ner is missing and (mention.head is place_by_context or mention.head.Gender == "Neut" and length(mention.name_words) == 1))
  # The press describes people whom it names in full. A story that says "Paul" goes on saying it.
  lone_given_name: length(mention.name_words) == 1 and (mention.head.lemma in male_names or mention.head.lemma in female_names)
  # "die Hamburger Polizei"
  place_adjective: >
    word.upos == "ADJ" and word.udeprel == "amod" and word.form != word.lower and word.lower ends with "er"
    and word.index > 1 and word.previous.upos != "PUNCT"
  name: (mention.head.upos == "PROPN" or mention.head is place_adjective) and mention is not coordination
  # The definite article, alone or joined to a preposition.
  definite: inherited or any(c.xpos == "APPRART" for c in mention.head.children)
  indefinite_word: inherited and word.lemma not in ["beide", "derselbe", "solch"]
  possessed: inherited or any(c.lower in genitive_demonstratives for c in mention.head.children)
  anaphoric: >
    mention is nominal and mention is definite and mention is not indefinite and mention is not predicate
    and mention is not appositive and (mention is not measure or mention is demonstrative)
  # No owner, number or contrast picks out another thing.
  plain: >
    mention is anaphoric and mention is not possessed and mention is not named and mention is not coordination
    and not any(c.udeprel == "nummod" or c.lemma in contrasting_adjectives for c in mention.head.children)

attributes:
  stem:
    - {when: word is place_adjective, value: 'replace(word.lower, "er$", "")'}
    - value: lower(word.lemma)
  sex:
    - {when: mention is pronoun or mention is coordination, value: "_"}
    - {when: mention.head is noun_for_person and mention.head.Gender == "Fem" and mention.head.lemma ends with "in", value: "Fem"}
    - inherited
  entity_type:
    - {when: mention is pronoun or mention is coordination, value: "_"}
    - {when: mention.head is noun_for_person, value: "PER"}
    - {when: mention is place_name, value: "LOC"}
    - {when: mention is nominal and mention.head.lemma ends with organisation_nouns, value: "ORG"}
    - inherited
  sense: lookup(synonyms, word.lemma)
