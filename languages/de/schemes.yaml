# Annotation conventions.
schemes:
  potsdam:
    description: "The Potsdam Commentary Corpus: no relative pronouns, appositions or predicates."
    mentions:
      hide:
        predicates: {enabled: true}
        appositives: {enabled: true}
        relatives: {enabled: true}
        inherent_reflexives: {enabled: true}
