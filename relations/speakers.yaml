# Relations of the first and second person.
relations:
  same_speaker:
    description: Pronouns for one speaker, or for one addressee.
    when: >
      both are first_person and anaphor.speaker == antecedent.speaker and anaphor.number == antecedent.number
      or both are second_person and anaphor.addressee == antecedent.addressee
  speaker:
    description: A pronoun in a quotation stands for its speaker or addressee.
    symmetric: true
    when: >
      anaphor is first_person and anaphor.number == "Sing" and anaphor.speaker == antecedent
      or anaphor is second_person and anaphor.addressee == antecedent
  unmarked_pronoun:
    description: A pronoun that the treebank says nothing about repeats an earlier one of the same voice.
    when: >
      both are unmarked_pronoun_form and anaphor.head.stem == antecedent.head.stem and sentence_distance <= 3
      and anaphor.speaker == antecedent.speaker
