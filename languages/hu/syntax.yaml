attributes:
  word_before_clause:
    - {when: word.previous is comma, value: word.previous.previous}
    - {when: word.previous.previous is comma, value: word.previous.previous.previous}
  noun_before_clause:
    - {when: word.word_before_clause.udeprel == "flat", value: word.word_before_clause.parent}
    - {when: word.word_before_clause is noun_like, value: word.word_before_clause}
  relative_host:
    - when: >
        word.relative_clause.parent is noun_like and word.relative_clause.parent.position < word.position
        and word.relative_clause.parent.Number agrees with word.Number
      value: word.relative_clause.parent
    - {when: word.noun_before_clause.Number agrees with word.Number, value: word.noun_before_clause}

relations:
  relative_pronoun:
    when: anaphor is relative and antecedent == anaphor.head.relative_host.mention
  loose_relative:
    trust: true
    when: >
      anaphor is relative and anaphor.head.relative_host is missing and antecedent is not pronoun
      and mention_distance <= 5 and sentence_distance == 0 and anaphor agrees with antecedent
