# The OntoNotes guidelines, as OntoGUM applies them to GUM (Zhu, Pradhan and Zeldes 2021).
schemes:
  ontonotes:
    description: OntoNotes makes one mention of an apposition, and links no predicates or generic nouns.
    mentions:
      heads:
        year: {enabled: false}
        number: {enabled: false}
      cut:
        apposition: {enabled: false}
        # A verb stands alone for its clause.
        event: word.parent.upos == "VERB" and word.parent.udeprel == "root"
      drop:
        month_of_date: {enabled: false}
        # "He or she" is one person.
        alternative_pronouns: >
          mention.head.upos == "PRON" and mention.head.next.lower in ["or", "/"] and mention is coordination
      hide:
        # In "the hosts, Ann and Bo", each name is still a mention.
        appositives: {enabled: true, when: mention is appositive and mention == mention.head.phrase}
        predicates: {enabled: true, when: mention is predicate or mention is attributed}
        # "All of us" is one mention.
        wholes: mention is whole
      chain_needs: >
        (mention is not name_in_name or mention.entity_type in ["PER", "LOC", "ORG"])
        and (mention is not modifier or length(mention.head.form) > 1)

    lists:
      # Nouns that sum up what has just been said.
      shell_nouns: [reason, way, fact, end, step, process, result, manner, purpose, respect, regard, sense]

    classes:
      whole: >
        mention.head.deprel == "nmod" and mention.head.parent.lower in ["all", "both"]
        and mention.head.parent.next.lower == "of" and mention == mention.head.phrase
        and mention.head.parent.mention is not missing
      attributed: inherited and mention is name
      # Predicates and appositives are hidden, and only carry a chain on.
      introducing: >
        mention is common and mention is not definite and mention is not predicate and mention is not appositive
      # The verb that is marked for a sentence: "be" if it has one, as in "was sold" or "is late".
      marked_verb: >
        word.udeprel == "root" and word.upos == "VERB"
        and not any(c.udeprel == "aux" and c.lemma == "be" for c in word.children)
        or word.udeprel in ["cop", "aux"] and word.lemma == "be" and word.parent.udeprel == "root"
      event_head: >
        word is marked_verb and any(c is event_pronoun for c in last(word.root.children).following.root.children)
      # Also "do that", "know this", and an opening "after that" or "for this reason".
      event_pronoun: >
        inherited
        or word.lower in shell_nouns and word.previous.lower in ["this", "that"] and word.index < 5
        and word.parent.udeprel == "root"
        or word.lower in ["this", "that"] and word.udeprel in ["obj", "obl"] and word.parent.udeprel == "root"
        and (word.parent.lemma in ["do", "know", "say"]
             or word.previous.lower in ["of", "after", "to"] and word.index < 5)

    definitions:
      repeats_description: >
        anaphor is anaphoric and antecedent is not coordination and same_noun and same_opening and adds_no_modifier
      # The same modifiers at any distance, and fewer or new ones nearby: "an accident", then "the road accident".
      elaborates: >
        anaphor is anaphoric and anaphor.owner is missing and antecedent is common and antecedent is not quantified
        and same_noun
        and (same_content or sentence_distance <= 5 and adds_no_modifier
             or sentence_distance <= 5 and antecedent.modifiers is missing and antecedent is not bare
             and anaphor.head.next.lower != "of")
      # "Each room", then "the rooms".
      gathers: >
        anaphor is anaphoric and anaphor is plural and antecedent.determiner.lower in ["each", "every"]
        and anaphor.head.lemma == antecedent.head.lemma and sentence_distance <= 4

    relations:
      relative_pronoun: {enabled: false}
      # Each indefinite starts a chain, so the nearest noun has to win over an earlier one that matches word for word.
      # One relation therefore holds all the ways in which a description is repeated.
      string_match:
        description: The same name is said again.
        when: anaphor is not common and inherited
        examples:
          holds: []
          fails: ["[The red kite] rose. We all watched [the red kite]."]
      compatible_head:
        description: A definite noun takes up the nearest phrase with that noun that fits it.
        when: inherited or repeats_description or elaborates or gathers or owned_head
      owned_head: {enabled: false}
      # The next four are conventions of the scheme, which unlabelled text cannot show.
      event_anaphora: {trust: true}
      renamed_owner:
        description: An owned noun is repeated with the same owner's name, or in another speaker's words.
        trust: true
        when: >
          anaphor is anaphoric and anaphor.owner is not missing and antecedent.owner is not missing
          and same_noun and same_content and sentence_distance <= 20
          and (anaphor.owner.upos != "PRON" or anaphor.speaker != antecedent.speaker)
        examples:
          holds: ["[Simon's boat] leaked. [Simon's boat] sank."]
          fails: ["[His boat] leaked. [Her boat] sank."]
      same_period:
        description: A time such as "this week" is said again.
        trust: true
        when: anaphor is demonstrative and anaphor.entity_type == "TIME" and same_noun and same_opening
        examples:
          holds: ["Prices rose [this week]. Sales fell [this week]."]
          fails: ["Prices rose [this week]. Sales fell [that week]."]
      same_totality:
        description: A word such as "everyone" or "both" is said again.
        trust: true
        when: >
          (anaphor.head.lower in ["everyone", "everybody", "all", "each", "both"]
           or anaphor.head.lower == "one" and both are pronoun)
          and same_noun and sentence_distance <= 10
          and anaphor.head.next.lower != "of" and antecedent.head.next.lower != "of"
        examples:
          holds: ["[Everyone] sang. [Everyone] danced."]
          fails: ["[All of the boats] sank. [All of the sailors] swam."]
      all_of:
        description: '"All of the boats" are the boats.'
        trust: true
        when: anaphor is whole and antecedent == anaphor.head.parent.mention
        examples:
          holds: ["[All of [the boats]] sank."]
          fails: ["[Some of [the boats]] sank."]

    constraints:
      indefinite_starts_chain:
        description: An indefinite noun has no antecedent.
        never: anaphor is introducing
      forgotten_modifier:
        description: A noun with no modifier does not take up a distant phrase that has one.
        scope: link
        never: >
          anaphor is common and same_noun and anaphor.content is missing and antecedent.content is not missing
          and sentence_distance > 10

    pronoun_resolution:
      # "It" and "they" reach two sentences back only for a subject or a pronoun.
      candidates: >
        inherited
        and (anaphor is he_or_she or sentence_distance <= 1 or antecedent is pronoun or antecedent.head is subject)
