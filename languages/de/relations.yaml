relations:
  shared_subject: {enabled: false}
  continued_subject: {enabled: false}
  unmarked_pronoun: {enabled: false}
  demonstrative_pronoun: {enabled: false}
  repeated_term: {enabled: false}
  added_modifier:
    when: anaphor is anaphoric and anaphor is not possessed and anaphor is not named and same_head and same_number and sentence_distance <= 10 and antecedent is not pronoun and (anaphor is plain or antecedent is unmodified and antecedent is definite)
  compound_head:
    when: >
      anaphor is plain and length(anaphor.head.stem) > 3 and antecedent is not pronoun and sentence_distance <= 12
      and antecedent.head.stem ends with anaphor.head.stem
      and length(antecedent.head.stem) > length(anaphor.head.stem) + 2 and same_number
  longer_compound:
    description: A definite compound ends in a recent noun.
    when: >
      anaphor is plain and antecedent is nominal and antecedent is definite and length(antecedent.head.stem) > 3 and sentence_distance <= 5
      and anaphor.head.stem ends with antecedent.head.stem
      and length(anaphor.head.stem) > length(antecedent.head.stem) + 2 and same_number
  synonym:
    description: A definite noun means the same as a recent one.
    when: anaphor is plain and anaphor.head.sense == antecedent.head.sense and not same_head and same_number and sentence_distance <= 8
  place_description:
    description: '"Die Stadt" or "das Land" follows the name of one.'
    when: >
      anaphor is plain and anaphor.number == "Sing" and antecedent is name
      and anaphor.place_kind == antecedent.place_kind and sentence_distance <= 10
  name_description:
    when: >
      anaphor is plain and anaphor.number == "Sing" and anaphor.entity_type == "PER" and antecedent is named
      and antecedent.entity_type == "PER" and sentence_distance <= 4 and sentence_distance > 0 and anaphor.gender agrees with antecedent.gender
  body_description:
    description: x
    when: >
      anaphor is plain and anaphor.number == "Sing" and anaphor.head.lemma in organisation_nouns and antecedent.number == "Sing"
      and (antecedent is named and antecedent.entity_type == "ORG" or antecedent is name and antecedent.head.form == upper(antecedent.head.form)) and sentence_distance <= 4 and sentence_distance > 0
  repeated_noun:
    description: x
    when: >
      anaphor is bare and anaphor is not predicate and anaphor is not indefinite and anaphor is not measure and same_head and same_number and adds_no_modifier and antecedent is definite and sentence_distance <= 10
