# Descriptions: which can point back, and the relations between those that share words or meaning.
classes:
  common: mention.head.upos == "NOUN" and mention is not coordination
  plural: mention.head.Number in ["Plur", "Ptan"]
  demonstrative: mention.determiner is demonstrative_word
  definite: >
    mention is name or mention.determiner.lower == "the" or mention is demonstrative or mention.owner is not missing
  indefinite: mention is nominal and mention is not definite
  bare: >
    mention is common and mention is not definite and mention.determiner is missing
    and not any(c.udeprel == "nummod" or c.lower in contrasting_words for c in mention.head.children)
  quantified: >
    mention.determiner.lower in quantifiers or any(c.lower in contrasting_words for c in mention.head.children)
  light: >
    (mention.head.lemma in light_nouns or mention.head.lemma in unit_nouns or mention.head.lemma in quantity_nouns)
    and mention.head.next.lower != "of"
  # "The man who called" is definite because of its clause, and not because he is known.
  restricted: any(c.udeprel == "acl" and c is not set_off for c in mention.head.children)
  anaphoric: >
    mention is common and mention is definite and mention is not light and mention is not quantified
    and mention is not restricted and mention.head.deprel != "obl:unmarked"
  plain_description: >
    mention is anaphoric and mention.owner is missing and all(w.upos == "ADJ" for w in mention.modifiers)
  described_by_role: >
    mention.determiner.lower == "the" and mention is not plural and mention.modifiers is missing
    and mention is not restricted
  possible_body: >
    mention is name and mention.head is subject and (mention.entity_type == "ORG" or mention.entity_type is missing)
    and mention.kind agrees with "company"
  generic: mention is bare and mention is not light and mention is not restricted and mention.head.lower != "people"

attributes:
  owner: first([c for c in mention.head.children if c.deprel == "nmod:poss"])
  # Who owns it, as far as one can tell before pronouns are resolved.
  owning_pronoun:
    - {when: mention.owner.upos == "PRON", value: mention.owner.lower}
  modifiers: >
    [w for w in mention.head.children
     if w.udeprel in ["amod", "nummod", "compound", "nmod", "flat"] and w.upos not in ["DET", "PRON"]
     and w is not empty and w.lower not in resuming_words and w.deprel != "nmod:desc"]
  opening: mention.first_word.lower
  word_before:
    - {when: mention.first_word == mention.head, value: mention.head.lower}
    - value: mention.head.previous.lower
  content: lower(mention.modifiers.lemma)
  conjuncts: '[mention.head.lower] + [c.lower for c in mention.head.children if c.udeprel == "conj"]'
  # A word that the names and nouns for one kind of thing share: "Leeds" and "town" are both `city`.
  kind:
    - {when: mention is impersonal_name and mention.full_name in cities, value: "city"}
    - {when: mention is impersonal_name and mention.full_name in countries, value: "country"}
    - {when: mention is impersonal_name and mention.full_name in states, value: "state"}
    - {when: mention is common, value: "lookup(kinds, mention.head.lemma)"}
    - when: mention is impersonal_name and lookup(kinds, last(mention.name_parts).lower) is not missing
      value: lookup(kinds, last(mention.name_parts).lower)
    - {when: mention is organisation_name and mention.head.lower not in organisation_nouns, value: "company"}

definitions:
  same_opening: anaphor.opening == antecedent.opening and anaphor.word_before == antecedent.word_before
  same_noun: anaphor.head.lower == antecedent.head.lower
  same_content: anaphor.content == antecedent.content
  adds_no_modifier: anaphor.content subset of antecedent.content
  same_owner: anaphor.owning_pronoun agrees with antecedent.owning_pronoun

relations:
  string_match:
    description: The same name, year or definite description is said again.
    when: >
      both are name and anaphor.full_name == antecedent.full_name and same_complement
      or anaphor is anaphoric and antecedent is not coordination and same_noun
         and same_opening and adds_no_modifier
      or both are coordination and anaphor.head.upos == "PROPN" and anaphor.conjuncts == antecedent.conjuncts
      or anaphor.head is year and same_noun
    examples:
      holds: ["[The red kite] rose. We all watched [the red kite]."]
      fails: ["[The red kite] rose. We all watched [the blue kite]."]
  compatible_head:
    description: A definite noun repeats an earlier one, and adds no modifier.
    merges: true
    when: >
      anaphor is anaphoric and anaphor.owner is missing and antecedent is not coordination
      and antecedent is not modifier and antecedent is not quantified
      and same_noun and (sentence_distance <= 16 or anaphor.entity_type in ["PER", "LOC"]) and adds_no_modifier
      or anaphor is common and anaphor is demonstrative and anaphor.head.lemma == antecedent.head.lemma
      and sentence_distance <= 3 and same_number
      or anaphor is common and anaphor.head.deprel == "nmod:poss" and antecedent is common and same_noun
      and sentence_distance <= 4 and adds_no_modifier
      or anaphor is common and anaphor is definite and anaphor is not anaphoric and anaphor is not restricted
      and same_noun
      and anaphor is light and same_opening and same_content and sentence_distance <= 3
    examples:
      holds: ["We rented [a small cottage]. [The cottage] was damp."]
      fails: ["We rented [a cottage]. Then we saw [a cottage]."]
  owned_head:
    description: A noun with an owner repeats a recent one, or any for a person, that has no other owner.
    when: >
      anaphor is anaphoric and anaphor.owner is not missing and antecedent is not modifier
      and same_noun and (sentence_distance <= 4 or anaphor.entity_type in ["PER", "LOC"])
      and adds_no_modifier and same_owner
    examples:
      holds: ["Nora bought [a bicycle]. [Her bicycle] is green."]
      fails: ["I lost [my bicycle]. [Her bicycle] is green."]
  added_modifier:
    description: A definite noun repeats an earlier one with all its modifiers, and says more.
    # It adds words, as the learner's evidence of a true link forbids.
    trust: true
    when: >
      anaphor is common and anaphor.determiner.lower == "the" and anaphor is not quantified and anaphor is not light
      and antecedent is not modifier and same_noun
      and (antecedent.content is not missing and antecedent.content subset of anaphor.content
           or anaphor is restricted and anaphor is not plural and adds_no_modifier and sentence_distance <= 3)
      or anaphor is plain_description and anaphor.entity_type in ["PER", "LOC"] and anaphor is not plural and same_noun
      and antecedent is not modifier and antecedent is not quantified and sentence_distance <= 6
      and not any(w.Degree == "Sup" or w.NumType == "Ord" for w in anaphor.modifiers)
    examples:
      holds: ["[A sailor] knocked. [The tired sailor] sat down."]
      fails: ["[A sailor] knocked. [The other sailor] sat down."]
  name_description:
    description: A plain definite noun follows a name or noun for the same kind of thing.
    merges: true
    when: >
      anaphor is plain_description and antecedent is not modifier
      and anaphor.kind == antecedent.kind and sentence_distance <= 12
      and (anaphor.head.Number == antecedent.head.Number or antecedent is organisation_name and anaphor is not plural)
      or anaphor is anaphoric and anaphor.head.lower in companions and antecedent.head.lower in companions
      and sentence_distance <= 12
    examples:
      holds: ["We flew to [Lisbon]. [The city] was quiet."]
      fails: ["We flew to [Lisbon]. [The river] was quiet."]
  title_description:
    description: A person is called by the title that came with their name.
    when: >
      anaphor.head.lower == antecedent.role
      and (anaphor is described_by_role or anaphor is name and length(anaphor.name_parts) == 1)
    examples:
      holds: ["[Captain Morris] gave an order. Nobody heard [the captain]."]
      fails: ["[Captain Morris] gave an order. Nobody heard [the doctor]."]
  body_description:
    description: '"The company" follows a subject that may be the name of one.'
    enabled: false
    when: >
      anaphor is plain_description and anaphor is not plural and anaphor.kind in ["company", "organisation"]
      and antecedent is possible_body and sentence_distance <= 2
  # Repetitions that only some schemes count as coreference.
  generic_repetition:
    description: A noun with no determiner names the same kind or substance again.
    enabled: false
    when: >
      anaphor is generic and antecedent is generic and same_noun and same_content
      and (anaphor.content is not missing or sentence_distance <= 10
           or anaphor is not plural and sentence_distance <= 30)
      or anaphor is generic and anaphor is not plural and antecedent is definite and same_noun and same_content
      and sentence_distance <= 16
      or anaphor is generic and anaphor is not modifier and same_noun and adds_no_modifier and sentence_distance <= 2
      and antecedent is not modifier and antecedent is not quantified
  repeated_term:
    description: A phrase or number is said again word for word, though it is not definite.
    enabled: false
    when: >
      anaphor is common and anaphor.content is not missing and same_noun and same_content
      and (same_opening or antecedent is not coordination and sentence_distance <= 5)
      or anaphor.determiner.lemma == "a" and antecedent.determiner.lemma == "a" and anaphor is not light
      and same_noun and same_content and sentence_distance <= 5
      or anaphor.head.upos in ["NUM", "SYM", "X"] and anaphor.head.lower != "one"
      and anaphor.words.lower == antecedent.words.lower
  repeated_description: {enabled: false}
  compound_head: {enabled: false}
  place_description: {enabled: false}
