classes:
  is_on: mention.head.lemma == "on" or mention.head.lower in ["on", "-on", "-t-on", "l'on", "l’on"]
  personal: inherited and mention is not is_on and (mention.head is listed_pronoun or mention.head.form == "-")
  gendered_subject: mention is third_person_pronoun and mention.head is subject and mention.gender is not missing
relations:
  same_on:
    trust: true
    when: both are is_on and sentence_distance <= 10
  same_subject:
    trust: true
    when: >
      anaphor is gendered_subject and antecedent.head is subject and sentence_distance <= 2 and anaphor agrees with antecedent
      and antecedent is can_antecede and (antecedent is agent or antecedent is not possessed and antecedent.head.parent.udeprel == "root") and able and antecedent is not relative and same_voice
  loose_head: {enabled: false}
  same_time: {enabled: false}
  continued_subject: {enabled: false}
  shared_subject: {enabled: false}
