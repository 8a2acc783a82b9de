# Relations between mentions that share words.
definitions:
  same_head: anaphor.head.stem == antecedent.head.stem
  same_number: anaphor.number agrees with antecedent.number
  adds_no_modifier: anaphor.modifiers.stem subset of antecedent.modifiers.stem
  same_owner: anaphor.owner is missing or anaphor.owner.stem == antecedent.owner.stem

relations:
  string_match:
    description: The mentions are the same up to their heads, and nothing after the head tells them apart.
    when: >
      (anaphor is name or anaphor is anaphoric) and antecedent is not pronoun
      and anaphor.core == antecedent.core and same_number and adds_no_modifier
      and anaphor.last_name agrees with antecedent.last_name
  compatible_head:
    description: The heads match, and the anaphor adds no modifier.
    when: >
      anaphor is anaphoric and antecedent is not pronoun and same_head and same_number
      and adds_no_modifier and same_owner and anaphor is not named
  substring:
    description: All the words of a name are in an earlier one.
    when: >
      both are named and anaphor.proper_words is not missing
      and anaphor.proper_words.stem subset of antecedent.proper_words.stem
  compound_head:
    description: A definite noun repeats the end of a recent compound.
    when: >
      anaphor is anaphoric and anaphor is definite and anaphor is unmodified and anaphor is not possessed
      and length(anaphor.head.stem) > 3 and antecedent is not pronoun and sentence_distance <= 3
      and antecedent.head.stem ends with anaphor.head.stem
      and length(antecedent.head.stem) > length(anaphor.head.stem) + 2 and same_number
  name_description:
    description: A definite noun for a kind of person, body or place follows a name of that kind.
    when: >
      anaphor is anaphoric and anaphor is unmodified and anaphor is not possessed and anaphor.number == "Sing"
      and anaphor.entity_type in ["PER", "ORG", "LOC"] and antecedent is named
      and (antecedent.head is subject or anaphor.entity_type == "LOC") and sentence_distance <= 1
      and anaphor.entity_type == antecedent.entity_type and anaphor.sex agrees with antecedent.sex
      and sentence_distance > 0
