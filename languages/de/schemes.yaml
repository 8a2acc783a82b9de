# Annotation conventions.
schemes:
  default:
    relations:
      subject_goes_on: {enabled: true}

  potsdam:
    description: "The Potsdam Commentary Corpus: no reflexive or relative pronouns, appositions or predicates."
    mentions:
      hide:
        predicates: {enabled: true}
        appositives: {enabled: true}
        relatives: {enabled: true}
        reflexives: mention is reflexive
      heads:
        place_adjective: word is place_adjective
      drop:
        # Headlines are not annotated.
        headline: mention.head.sentence == 1 and not any(c.form in [".", "?", "!"] for c in mention.head.root.children)
