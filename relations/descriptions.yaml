# Relations between mentions that share words.
definitions:
  same_head: lower(anaphor.head.lemma) == lower(antecedent.head.lemma)
  same_number: anaphor.number agrees with antecedent.number

relations:
  string_match:
    description: The mentions are the same, up to their heads.
    when: neither is pronoun and anaphor.core == antecedent.core and same_number and anaphor is not indefinite
  compatible_head:
    description: The heads match, and the anaphor adds no modifier.
    when: >
      neither is pronoun and same_head and same_number and anaphor is not indefinite
      and anaphor.modifiers.lemma subset of antecedent.modifiers.lemma
  substring:
    description: All the words of a name are in an earlier one.
    when: both are name and anaphor.name_words.lemma subset of antecedent.name_words.lemma
