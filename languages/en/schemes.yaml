# What each annotation convention counts as a mention, and as coreference.
schemes:
  default:
    description: Names, descriptions and pronouns, for reading or rewriting a text.
    mentions:
      hide:
        predicate: mention is predicate
        relative: mention is relative
    relations:
      relative_pronoun: {enabled: false}
      generic_repetition: {enabled: false}
      generic_after_definite: {enabled: false}
      indefinite_repetition: {enabled: false}
  gum:
    description: GUM.
    mentions:
      heads:
        noun_modifier: word.upos == "NOUN" and word.udeprel == "compound"
        anticipating_it: word.udeprel == "expl" and word.lower == "it"
        postponed_subject: {when: word.udeprel == "csubj", keep: true}
    classes:
      dummy_it: inherited and not any(c.udeprel == "csubj" for c in word.parent.children)
    relations:
      relative_pronoun: {enabled: false}
      extraposition:
        when: antecedent.head.udeprel == "expl" and anaphor.head.udeprel == "csubj" and anaphor.head.parent == antecedent.head.parent
  ontonotes:
    description: OntoNotes.
    mentions:
      cut:
        apposition: {enabled: false}
      hide:
        apposition: mention.head.udeprel == "appos"
    relations:
      relative_pronoun: {enabled: false}
      predicate_nominative: {enabled: false}
      conjoined_predicate: {enabled: false}
      role_as: {enabled: false}
      naming: {enabled: false}
      same_year: {when: inherited and anaphor.head.udeprel == "obl"}
      generic_repetition: {enabled: false}
      generic_after_definite: {enabled: false}
      indefinite_repetition: {enabled: false}
  litbank:
    description: LitBank.
    mentions:
      heads:
        event: {enabled: false}
        name_modifier: {enabled: false}
      hide:
        apposition: mention.head.udeprel == "appos"
        predicate: mention is predicate and mention is not name
      chain_needs: mention.entity_type in ["PER", "LOC", "ORG"] or mention is participant or mention is name and mention.entity_type is missing or mention.head.lemma in vehicle_nouns
    relations:
      relative_pronoun: {enabled: false}
      generic_repetition: {enabled: false}
      generic_after_definite: {enabled: false}
      indefinite_repetition: {enabled: false}
  ace:
    description: ACE.
