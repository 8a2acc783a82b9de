# What only Italian needs.
classes:
  polite: mention.head.form in ["Lei", "Ella"] and mention is second_person

relations:
  polite_third_person:
    description: After the polite "Lei", a dropped subject or "suo" in the same speech is the person addressed.
    # The grammar of politeness breaks agreement.
    trust: true
    when: >
      antecedent is polite and antecedent.head is subject and (anaphor is third_zero or anaphor is third_possessive)
      and sentence_distance <= 1 and anaphor.speaker == antecedent.speaker and same_number
