# How French pronouns find their antecedents.
classes:
  # Only the pronouns of the table: "en", "y" and "on" have relations of their own.
  personal: inherited and mention.head is listed_pronoun
  generic_on: mention is pronoun and (mention.head.lemma == "on" or mention.head.lower in ["on", "-on", "-t-on", "l'on", "l’on"])
  gendered_subject: mention is third_person_pronoun and mention.head is subject and mention.gender is not missing
  place: mention.entity_type == "LOC" and mention.head is argument

relations:
  same_subject:
    description: A subject pronoun goes on with the last subject that agrees and can do what it does.
    # A pronoun is the usual way to keep a subject, and repeats no word for the learner to see.
    trust: true
    when: >
      anaphor is gendered_subject and antecedent.head is subject and antecedent is can_antecede and antecedent is not relative
      and (antecedent is agent or antecedent is not possessed and antecedent.head.parent.udeprel == "root")
      and sentence_distance <= 2 and anaphor agrees with antecedent and able and same_voice
  same_on:
    description: '"On" goes on with the last "on".'
    # It has no features that could disagree.
    trust: true
    when: both are generic_on and sentence_distance <= 10
  place_pronoun:
    description: '"Y", and "en" with a verb of leaving, stand for a place that was just named.'
    trust: true
    when: >
      anaphor is pronoun and antecedent is place and sentence_distance <= 1
      and (anaphor.head.lower in ["y", "-y"] and anaphor.head.parent.lemma not in ["avoir", "penser", "songer", "croire"]
           or anaphor.head.lower == "en" and anaphor.head.parent.lemma in ["venir", "revenir", "sortir", "partir", "rentrer"])
  longer_name:
    when: inherited and anaphor is person
  continued_subject: {enabled: false}
  shared_subject: {enabled: false}
