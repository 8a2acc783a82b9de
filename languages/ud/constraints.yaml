# Pairs that no chain may hold.
constraints:
  co_arguments:
    description: Two arguments of one verb differ, unless one is reflexive.
    never: >
      anaphor.head.parent == antecedent.head.parent
      and anaphor.head is argument and antecedent.head is argument
      and neither is reflexive and neither is participant and anaphor.head != antecedent.head
    examples:
      holds: ["[Nora] blamed [her]."]
      fails: ["[Nora] blamed [herself]."]
  part_of_coordination:
    description: A and B is not A.
    never: anaphor.head == antecedent.head
    examples:
      holds: ["[[Nora] and Tom] left."]
      fails: ["[Nora and Tom] left. [They] waved."]
  pronouns_disagree:
    description: The third-person pronouns of a chain agree with each other.
    never: both are personal and neither is participant and anaphor not agrees with antecedent
    examples:
      holds: ["[Il] entre. [Elle] sourit."]
      fails: ["[Il] entre. [Il] sourit."]
  own_modifier:
    description: A noun differs from its owner and from the nouns that modify it.
    never: >
      anaphor.head.udeprel in ["nmod", "det"] and anaphor.head.parent == antecedent.head
      and antecedent is not predicate and antecedent is not coordination and anaphor is not name
      or antecedent is possessive and antecedent.head.parent == anaphor.head and anaphor is not predicate
    examples:
      holds: ["[[Her] sister] called Nora."]
      fails: ["[Her] sister called [Nora]."]
  different_first_names:
    description: Two full names of people with different first names are of different people.
    never: >
      anaphor.last_name == antecedent.last_name
      and not (prefix(anaphor.first_name, 3) agrees with prefix(antecedent.first_name, 3))
    examples:
      holds: ["[Nora Quill] arrived. [Tom Quill] smiled."]
      fails: ["[Nora Quill] arrived. [Quill] smiled."]
