# What each annotation convention counts as a mention, and as coreference.
# A hidden mention still carries a chain on, but is not written.
schemes:
  default:
    description: Names, descriptions, appositions and pronouns, without predicates or generic repetition.
    mentions:
      heads:
        event: {enabled: false}
        number: {enabled: false}
        name_modifier: inherited and word.parent.upos != "PROPN"
      hide:
        predicates: {enabled: true}
    definitions:
      presumed_male: false
    relations:
      relative_pronoun: {enabled: false}
      event_anaphora: {enabled: false}
      repeated_demonstrative: {enabled: false}
      # A reader expects these, though long texts often break them.
      name_description: {trust: true}
      title_description: {trust: true}
      body_description: {enabled: true, trust: true}
      subject_goes_on: {enabled: true, trust: true}

  gum:
    description: GUM links predicates, generic nouns, nouns in compounds, and "it" to a postponed clause.
    mentions:
      heads:
        noun_modifier: word.upos == "NOUN" and word.udeprel == "compound"
        citation: word.upos == "NUM" and word.previous.form == "[" and word.next.form == "]"
        anticipating_it: word.udeprel == "expl" and word.lower == "it"
        postponed_subject: {when: word.udeprel == "csubj", keep: true}
      chain_needs: >
        mention is not name_in_name and (mention is not modifier or mention is name or mention.chain_size >= 3)
    relations:
      relative_pronoun: {enabled: false}
      # These are conventions of the scheme, which unlabelled text cannot show.
      generic_repetition: {enabled: true, trust: true}
      repeated_term: {enabled: true, trust: true}
      extraposition:
        description: In "it is hard to say", "it" stands for "to say".
        trust: true
        when: >
          antecedent.head.udeprel == "expl" and anaphor.head.udeprel == "csubj"
          and anaphor.head.parent == antecedent.head.parent

  litbank:
    description: LitBank marks only people, places, buildings, vehicles and organisations.
    mentions:
      heads:
        event: {enabled: false}
        name_modifier: {enabled: false}
        year: {enabled: false}
      hide:
        appositives: {enabled: true, when: mention is appositive and mention is not name}
        predicates: {enabled: true, when: mention is predicate and mention is not name}
        described_names: >
          mention is common and any(c.udeprel == "appos" and c.upos == "PROPN" for c in mention.head.children)
        # "It is" mostly presents or comments, and is then no place or vehicle.
        presenting_it: mention is neuter and mention.head is subject and mention.head.parent is has_copula
      chain_needs: mention is ace_entity
    relations:
      relative_pronoun: {enabled: false}
      event_anaphora: {enabled: false}
      repeated_demonstrative: {enabled: false}

  ace:
    description: ACE marks the same types as LitBank, and links predicates, roles and relative pronouns too.
    mentions:
      heads:
        event: {enabled: false}
        year: {enabled: false}
        role: word is person_noun and word.udeprel in ["compound", "nmod"] and word.parent.upos == "PROPN"
      chain_needs: mention is ace_entity
    relations:
      event_anaphora: {enabled: false}

classes:
  ace_entity: >
    mention.entity_type in ["PER", "LOC", "ORG"] and mention.head.lemma not in time_nouns
    or mention is participant or mention.head.lemma in vehicle_nouns
    or mention is name and mention.entity_type is missing and mention.determiner is missing
    and not any(c.upos == "NUM" for c in mention.head.children)
