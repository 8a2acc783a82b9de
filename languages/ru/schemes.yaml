# Annotation conventions.
schemes:
  rucor:
    description: "RuCor: possessives, appositions, predicates and the relative «который»."
    mentions:
      hide:
        other_relatives: mention is relative and mention.head.lemma != "который"
        cut_off_surnames: mention is surname_after_initial
