# Priors of the Bayesian model. See docs/bayes.md.
bayes:
  sampling: {burn_in: 10, samples: 30, rounds: 5}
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
      top: {rank: 1, prior: {pronoun: 14, proper: 3, nominal: 3}}
      high: {rank: 2, prior: {pronoun: 10, proper: 5, nominal: 5}}
      mid: {rank: 4, prior: {pronoun: 6, proper: 7, nominal: 7}}
      low: {rank: 7, prior: {pronoun: 2, proper: 9, nominal: 9}}

  links: {tree: 1000, relation: 100, falloff: 0.1, antecedents: 3, largest_move: 40}

  cross_document:
    name:
      - when: mention is name
        value: join([lower(w.lemma) + " " for w in mention.name_words])
    # Many people share a first name or a surname.
    distinctive: length(mention.name_words) > 1 or mention.animacy not in ["Anim", "Hum"]
    abbreviation:
      - when: length(mention.name_words) > 1
        value: lower(initials(mention.name_words))
