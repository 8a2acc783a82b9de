# Annotation conventions.
schemes:
  ancora:
    description: "AnCora: zero subjects, relative pronouns and appositions."
    mentions:
      hide:
        inherent_reflexives: {enabled: true}
