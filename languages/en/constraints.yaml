# Pairs that no chain may hold.
constraints:
  different_genders:
    description: No chain is of two genders.
    never: anaphor.gender not agrees with antecedent.gender
  different_first_names:
    description: Full names with different initials are of different people.
    never: prefix(anaphor.given_name, 1) not agrees with prefix(antecedent.given_name, 1)
  different_surnames:
    description: Full names with different surnames are of different people.
    never: anaphor.surname not agrees with antecedent.surname
  own_modifier:
    description: A noun differs from its owner, unless it is a predicate.
    never: antecedent.head.deprel == "nmod:poss" and antecedent.head.parent == anaphor.head and anaphor is not predicate
