# Annotation conventions.
schemes:
  default:
    relations:
      subject_goes_on: {enabled: true}

  narc:
    description: "NARC: no relative pronouns, appositions or predicates."
    mentions:
      hide:
        predicates: {enabled: true}
        appositives: {enabled: true}
        relatives: {enabled: true}
