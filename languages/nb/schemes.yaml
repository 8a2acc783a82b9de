# Annotation conventions.
schemes:
  narc:
    description: "NARC: no relative pronouns, appositions or predicates."
    mentions:
      hide:
        predicates: {enabled: true}
        appositives: {enabled: true}
        relatives: {enabled: true}
