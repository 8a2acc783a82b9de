# Annotation conventions.
schemes:
  korkor:
    description: "KorKor: zero subjects, objects and possessors."
    mentions:
      hide:
        predicates: {enabled: true}
