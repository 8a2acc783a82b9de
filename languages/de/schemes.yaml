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
      heads:
        place_adjective: word is place_adjective
      drop:
        headline: mention.head.sentence == 0 and not any(c.form in [".", "?", "!"] for c in mention.head.root.children)
