# Pairs that no chain may hold.
constraints:
  co_arguments:
    description: Two arguments of one verb differ, unless one is reflexive.
    never: >
      anaphor.head.parent == antecedent.head.parent
      and anaphor.head.udeprel in ["nsubj", "obj", "iobj", "obl"]
      and antecedent.head.udeprel in ["nsubj", "obj", "iobj", "obl"]
      and neither is reflexive and anaphor.head != antecedent.head
  part_of_coordination:
    description: A and B is not A.
    never: anaphor.head == antecedent.head
  pronouns_disagree:
    description: The third-person pronouns of a chain agree with each other.
    never: both are personal and neither is participant and anaphor not agrees with antecedent
