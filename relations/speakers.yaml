# Relations of the first and second person.
relations:
  same_speaker:
    description: Pronouns for one speaker, or for one addressee.
    when: >
      both are first_person and anaphor.speaker == antecedent.speaker and anaphor.number == antecedent.number
      or both are second_person and anaphor.addressee == antecedent.addressee
    examples:
      holds: ["[I] waited. Nora called [me]."]
      fails: ["[I] waited. “[I] agree,” Nora said."]
  speaker:
    description: A pronoun in a quotation stands for its speaker or addressee.
    forward: true
    when: >
      anaphor is first_person and anaphor.number == "Sing" and anaphor.speaker == antecedent
      or anaphor is second_person and anaphor.addressee == antecedent
    examples:
      holds: ["“[I] agree,” [Nora] said."]
      fails: ["“[You] agree,” [Nora] said."]
  unmarked_pronoun:
    description: A pronoun that the treebank says nothing about repeats an earlier one of the same voice.
    # With no features, the learner has nothing to judge it by.
    trust: true
    # Some treebanks give all persons one lemma, and the first letter tells them apart.
    when: >
      both are unmarked_pronoun_form and anaphor.speaker == antecedent.speaker
      and (anaphor.head.lower == antecedent.head.lower and sentence_distance <= 40
           or anaphor.head.stem == antecedent.head.stem and sentence_distance <= 10
           and prefix(anaphor.head.lower, 1) == prefix(antecedent.head.lower, 1))
    examples:
      holds: ["[Dia] datang. [Dia] duduk."]
      fails: ["[Dia] datang. [Mereka] duduk."]
