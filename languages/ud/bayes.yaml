# Priors of the Bayesian model. See docs/bayes.md.
bayes:
  sampling: {burn_in: 15, samples: 30, published_samples: 200, rounds: 5}
  mentions:
    pronoun: mention is pronoun
    proper: mention is name
    head: lower(mention.head.lemma)
  entities: {count: 200, finite_concentration: 1, concentration: 1, corpus_concentration: 1000}
  # So small that an entity all but keeps to one head word.
  heads: {concentration: 1e-9, vocabulary: 10000}

  properties:
    type:
      values: [PERS, LOC, ORG, MISC]
      concentration: 0.1
      value:
        - {when: 'mention is participant or mention.animacy in ["Anim", "Hum"]', value: "PERS"}
        - {when: 'mention.entity_type in ["LOC", "ORG"]', value: mention.entity_type}
        - {when: 'mention.animacy in ["Inan", "Nhum"]', value: "LOC,ORG,MISC"}
    gender: {values: [Masc, Fem, Neut], concentration: 0.1}
    number: {values: [Sing, Plur], concentration: 0.1}
  pronoun_heads: {concentration: 10, vocabulary: 20, mismatch: 0.001}

  salience:
    decay: 0.5
    memory: 30
    # A pronoun seldom brings in an entity, and suits one less the less salient it is.
    unmentioned: {pronoun: 0.1, proper: 10, nominal: 10}
    buckets:
      top: {rank: 1, prior: {pronoun: 16, proper: 2, nominal: 2}}
      high: {rank: 2, prior: {pronoun: 6, proper: 7, nominal: 7}}
      mid: {rank: 4, prior: {pronoun: 2, proper: 9, nominal: 9}}
      low: {rank: 7, prior: {pronoun: 1, proper: 10, nominal: 10}}

  links: {tree: 1000, relation: 50, falloff: 0.3, antecedents: 5, largest_move: 40}

  cross_document:
    name:
      - {when: mention is not name, value: "_"}
      - when: mention.entity_type == "PER" and length(mention.person_words) > 1
        value: first(mention.person_words).entity_word + " " + last(mention.person_words).entity_word
      - when: lookup(name_aliases, mention.entity_name) is not missing
        value: lookup(name_aliases, mention.entity_name)
      - value: mention.entity_name
    # Many share a first name, a surname, a weekday or "the University".
    distinctive: >
      mention.entity_type != "TIME" and mention.head.lemma not in time_nouns
      and (mention.entity_type == "LOC" or mention.head.udeprel not in ["compound", "amod"])
      and lookup(demonyms, mention.head.lemma) is missing
      and not any(c.upos == "NUM" for c in mention.head.children)
      and (mention.entity_type != "PER" and length(mention.entity_words) > 1
           or mention.entity_type == "PER" and length(mention.person_words) > 1
           or mention is known_by_one_word)
    abbreviation:
      - when: mention.entity_type != "PER" and length(mention.entity_words) > 2
        value: lower(initials(mention.entity_words))

tables:
  # From a name, as `entity_name` has it, to the one that its entity goes by.
  name_aliases: {}

classes:
  capitalised_modifier: word.upos in ["ADJ", "VERB"] and word.form != word.lower
  part_of_entity_name: >
    (word.upos == "PROPN" or word is capitalised_modifier or word.udeprel == "flat")
    and word.udeprel in ["flat", "compound", "amod", "nmod"] and word.deprel != "nmod:poss"
    and word.previous.form not in [",", "("] and word.upos != "PUNCT"
  known_by_one_word: >
    mention.entity_type != "PER" and mention.head is not title and length(mention.entity_name) > 1
    and mention.head.lemma not in organisation_nouns and mention.head.lemma not in organisation_words
    and mention.head.lemma not in place_nouns and mention.head.lemma not in group_nouns
    and mention.head.previous.upos != "PROPN" and mention.head.previous is not capitalised_modifier
    and mention.head.lemma not in male_names and mention.head.lemma not in female_names
    and (mention.entity_type is not missing or mention.determiner is missing
         or mention.head.form == upper(mention.head.form))
    or mention.head.lemma in countries

attributes:
  entity_word: word.stem
  person_words: '[w for w in mention.name_words if w is not title and w.lemma not in person_nouns]'
  entity_words: >
    [w for w in mention.words
     if w == mention.head or w is part_of_entity_name
     and (w.parent == mention.head or w.parent.parent == mention.head and w.parent is part_of_entity_name)]
  entity_name: replace(join([" " + w.entity_word for w in mention.entity_words]), "^ |[.]", "")
