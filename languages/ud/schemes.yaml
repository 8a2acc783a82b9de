# Mentions that help to link others, but that a scheme may leave out. It enables those that it hides.
mentions:
  hide:
    predicates: {enabled: false, when: mention is predicate and mention.times_mentioned > 1 and mention is nominal}
    appositives: {enabled: false, when: mention is appositive and mention.times_mentioned > 1}
    relatives: {enabled: false, when: mention is relative}
    inherent_reflexives: {enabled: false, when: mention is inherent_reflexive}

schemes:
  default:
    description: Mentions that refer, without predicates, which only describe.
    mentions:
      hide:
        predicates: {enabled: true}
        inherent_reflexives: {enabled: true}
