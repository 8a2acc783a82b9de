quotations:
  speaker:
    - {when: quote.reporting_verb is not missing, value: quote.reporting_verb.clause_subject.phrase}
    - when: first(quote.words).index == 1 and first(quote.words).form not in ["-", "–", "—"] and first(quote.words).preceding.root.own_subject.mention is agent
      value: first(quote.words).preceding.root.own_subject.phrase
relations:
  same_we:
    trust: true
    when: both are first_person and anaphor.number == "Plur" and antecedent.number == "Plur" and sentence_distance <= 10
  spokesman:
    trust: true
    when: >
      anaphor is first_person and anaphor.number == "Plur" and anaphor.quote is not missing
      and antecedent.entity_type == "ORG" and antecedent.head is subject and sentence_distance <= 1
