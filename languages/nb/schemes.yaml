# Annotation conventions.
schemes:
  default:
    relations:
      # Readers expect a new subject to take the next pronoun, where the learner favours the older chain.
      subject_goes_on: {enabled: true, trust: true}

  narc:
    description: "NARC: no relative pronouns, appositions or predicates."
    mentions:
      hide:
        predicates: {enabled: true}
        appositives: {enabled: true}
        relatives: {enabled: true}
