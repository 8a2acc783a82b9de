# Pairs that no chain may hold.
constraints:
  different_genders:
    description: A chain is not both male and female.
    never: anaphor.gender not agrees with antecedent.gender
  different_given_names:
    description: Two people with different given names.
    never: anaphor.given_initial not agrees with antecedent.given_initial
  different_surnames:
    description: Two people with different surnames.
    never: anaphor.surname not agrees with antecedent.surname
