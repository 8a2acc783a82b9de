# Annotation conventions.
schemes:
  korkor:
    description: "KorKor: zero subjects, objects and possessors; no predicates, and no mention for a coordination."
    mentions:
      heads:
        coordination: {enabled: false}
      hide:
        predicates: {enabled: true}
