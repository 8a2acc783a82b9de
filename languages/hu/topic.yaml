# A zero goes on with the topic: what the text opens with, or the last known subject before its verb.
classes:
  leading_nominative: >
    mention is not pronoun and mention.case == "Nom" and last(mention.name_words).next is not owned
    and last(mention.name_words).next.upos != "ADP" and mention.entity_type != "TIME" and mention is not indefinite
  opening_topic: mention is leading_nominative and occurrences_before(mention is leading_nominative) == 0
  singular_zero: mention is zero and mention is third_person_pronoun and mention.number == "Sing"
  topic: >
    mention is opening_topic or mention is singular_zero
    or mention.head is subject and mention.head.position < mention.head.parent.position and mention is not predicate
    and (mention is named or mention.entity_type in ["PER", "ORG"]
         or mention.head is not owned and (mention is definite or occurrences(mention.head.stem) > 2))

relations:
  continued_subject:
    description: A singular zero goes on with the last topic, or with a subject of its own sentence.
    enabled: true
    # Grammar keeps the zero for a continued topic, and with no gender the learner has nothing to judge it by.
    trust: true
    when: >
      anaphor is singular_zero and antecedent.number == "Sing" and antecedent.head != anaphor.head.parent
      and (antecedent is topic and sentence_distance <= 6
           or sentence_distance == 0 and antecedent.head is subject and antecedent is not participant
           and antecedent.head is not owned and anaphor.head.udeprel != "obj")
  # "Elfogyott a pénze, és hazament": what is owned does not become the topic.
  shared_subject:
    when: >
      inherited
      and (antecedent.head is not owned or anaphor.head.parent.udeprel == "xcomp" or antecedent.entity_type == "PER")
