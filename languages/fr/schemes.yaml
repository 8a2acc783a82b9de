# Annotation conventions.
schemes:
  democrat:
    description: "Democrat: relative pronouns and possessives, but no appositions or predicates."
    mentions:
      hide:
        predicates: {enabled: true}
        appositives: {enabled: true}
