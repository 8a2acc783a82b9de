# Possessive adjectives, relatives and forms of address.
classes:
  # "Petrův", "matčin": an adjective that stands for its owner.
  owner_adjective: word.upos == "ADJ" and word.Poss == "Yes"
  # "Města jako Brno" gives an example, and not the name.
  close_name: inherited and not any(c.udeprel == "mark" for c in word.children)
  name: inherited or mention.head is owner_adjective and mention.head.lemma != lower(mention.head.lemma)
  possessive: inherited and mention.head is not owner_adjective
  agrees_with_owned: inherited or mention.head is owner_adjective

mentions:
  heads:
    owner_adjective: word is owner_adjective

attributes:
  stem:
    - {when: word is owner_adjective, value: 'replace(replace(lower(word.lemma), "ův$", ""), "in$", "a")'}
    - inherited

relations:
  apposition:
    # The tree and agreement in case dictate it.
    trust: true
    when: >
      inherited and anaphor.head.Case agrees with antecedent.head.Case
      and not any(c.lower in ["jako", ":", "například", "např"] for c in anaphor.head.children)
  vocative:
    description: A second-person pronoun stands for whoever its sentence calls by name.
    # Grammar dictates it.
    trust: true
    forward: true
    when: >
      anaphor is second_person and antecedent.head.udeprel == "vocative" and antecedent == antecedent.head.phrase
      and anaphor.head.root == antecedent.head.root
  # Lemmas are reliable, and "Petr" is not "Petra".
  inflected_name: {enabled: false}

constraints:
  familiar_and_polite:
    description: Nobody calls one person both "ty" and "vy".
    never: >
      both are second_person and anaphor.speaker == antecedent.speaker
      and not (anaphor.number agrees with antecedent.number)
