relations:
  speaker: {trust: true}
  same_we:
    trust: true
    when: both are first_person and anaphor.number == "Plur" and antecedent.number == "Plur" and sentence_distance <= 2
