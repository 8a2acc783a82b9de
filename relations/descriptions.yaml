# Relations between mentions that share words.
definitions:
  same_head: anaphor.head.stem == antecedent.head.stem
  same_number: anaphor.number agrees with antecedent.number
  adds_no_modifier: anaphor.modifiers.stem subset of antecedent.modifiers.stem
  same_owner: anaphor.owner is missing or anaphor.owner.stem == antecedent.owner.stem
  # Whether a description is likely to go on with an earlier one that has its head.
  near: >
    sentence_distance <= 10 and (antecedent is not bare or anaphor is demonstrative or antecedent.head is subject
                                 or anaphor is not language_has_articles)
    and (both are coordination or neither is coordination)

relations:
  string_match:
    description: The mentions are the same up to their heads, and nothing after the head tells them apart.
    when: >
      antecedent is not pronoun and anaphor.core == antecedent.core
      and (anaphor is name or anaphor is anaphoric and near)
      and same_number and adds_no_modifier and anaphor.last_name agrees with antecedent.last_name
    examples:
      holds: ["[The ferry] docked. [The ferry] left.", "[Ferja] kom. [Ferja] gikk."]
      fails: ["[A ferry] docked. [A ferry] left."]
  compatible_head:
    description: The heads match, and the anaphor adds no modifier.
    when: >
      anaphor is anaphoric and antecedent is not pronoun and same_head and near and same_number
      and adds_no_modifier and same_owner and anaphor is not named
    examples:
      holds: ["[An old ferry] docked. [The ferry] left."]
      fails: ["[An old ferry] docked. [The new ferry] left."]
  repeated_description:
    description: A subject, or a noun for a person or with a capital, repeats a noun from far back.
    when: >
      anaphor is anaphoric and anaphor is memorable and antecedent is nominal and antecedent is memorable
      and same_head and anaphor.number == antecedent.number and adds_no_modifier and same_owner
      and anaphor is not named
    examples:
      holds: ["[The ferry] docked. Nora smiled. [The ferry] left."]
      fails: ["[The ferry] docked. Nora smiled. [The new ferry] left."]
  substring:
    description: All the words of a name are in an earlier one.
    when: >
      both are named and anaphor.proper_words is not missing
      and anaphor.proper_words.stem subset of antecedent.proper_words.stem
    examples:
      holds: ["[Nora Quill] arrived. [Nora] smiled."]
      fails: ["[Nora Quill] arrived. [Nora Finch] smiled."]
  compound_head:
    description: A definite noun repeats the end of a recent compound.
    when: >
      anaphor is anaphoric and anaphor is definite and anaphor is not named and anaphor is not possessed
      and length(anaphor.head.stem) > 3 and antecedent is not pronoun and sentence_distance <= 10
      and antecedent.head.stem ends with anaphor.head.stem
      and length(antecedent.head.stem) > length(anaphor.head.stem) + 2 and same_number
    examples:
      holds: ["[Die Autofähre] kam. [Die Fähre] wartete."]
      fails: ["[Die Autofähre] kam. [Eine Fähre] wartete."]
  name_description:
    description: A definite noun for a kind of person, body or place follows a name of that kind.
    when: >
      anaphor is anaphoric and anaphor is unmodified and anaphor is not possessed and anaphor.number == "Sing"
      and anaphor.entity_type in ["PER", "ORG", "LOC"] and antecedent is named
      and (antecedent.head is subject or anaphor.entity_type == "LOC") and sentence_distance <= 1
      and anaphor.entity_type == antecedent.entity_type and anaphor.sex agrees with antecedent.sex
      and sentence_distance > 0
    examples:
      holds: ["[Marek] przyszedł. [Ten lekarz] pomógł."]
      fails: ["[Marek] przyszedł. [Ten lek] pomógł."]
  # These two vary the word, and the learner takes a repeated word as its evidence.
  place_description:
    description: '"The country" or "the city" follows the name of one.'
    trust: true
    when: >
      anaphor.head.lemma in country_nouns and anaphor is epithet
      and antecedent is name and antecedent.head.lemma in countries and sentence_distance <= 10
      or anaphor.head.lemma in city_nouns and anaphor is epithet
      and antecedent is name and antecedent.head.lemma in cities and sentence_distance <= 3
  body_description:
    description: '"This firm", or "the firm" as a subject, follows the name of an organisation.'
    enabled: false
    trust: true
    when: >
      anaphor.head.lemma in organisation_nouns and anaphor is epithet
      and (anaphor is demonstrative or anaphor is unmodified and anaphor.head is subject)
      and antecedent is name and antecedent.entity_type == "ORG" and antecedent.head is argument and sentence_distance <= 2
  repeated_term:
    description: A term of several words with no determiner is said again.
    # Only some schemes count this as coreference.
    enabled: false
    when: >
      anaphor is nominal and anaphor is not anaphoric and anaphor is not predicate and anaphor.determiner is missing
      and anaphor.modifiers is not missing and anaphor.words.stem == antecedent.words.stem
      and sentence_distance <= 10 and same_number and anaphor is not indefinite
    examples:
      holds: ["[Wind turbines] turned. [Wind turbines] stopped."]
      fails: ["[Gas turbines] turned. [Wind turbines] stopped."]
