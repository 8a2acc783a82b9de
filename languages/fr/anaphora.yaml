# How French pronouns find their antecedents.
classes:
  # Only the pronouns of the table: "en", "y" and "on" have relations of their own.
  personal: inherited and mention.head is listed_pronoun
  generic_on: mention is pronoun and (mention.head.lemma == "on" or mention.head.lower in ["on", "-on", "-t-on", "l'on", "l’on"])
  gendered_subject: mention is third_person_pronoun and mention.head is subject and mention.gender is not missing
  # "Mon ami" or "madame" between commas, whatever the parser made of it.
  form_of_address: >
    mention is person and (mention.owner.lower in ["mon", "ma", "mes"] or mention.head.lower in ["monsieur", "madame", "mademoiselle"])
    and mention.head is not has_adposition and mention.head is not subject
    and first(mention.words).previous.upos agrees with "PUNCT" and last(mention.words).next.upos == "PUNCT"
  place: mention.entity_type == "LOC" and mention.head is argument

relations:
  same_subject:
    description: A subject pronoun goes on with the last subject that agrees and can do what it does.
    # A pronoun is the usual way to keep a subject, and repeats no word for the learner to see.
    trust: true
    when: >
      anaphor is gendered_subject and antecedent.head is subject and antecedent is can_antecede and antecedent is not relative
      and sentence_distance <= 2 and anaphor agrees with antecedent and able and same_voice
      and (antecedent is agent or antecedent is not possessed and antecedent.head.parent.udeprel == "root"
           and sentence_distance <= 1 and anaphor.paragraph == antecedent.paragraph)
  cataphora:
    description: The subject pronoun of an opening clause stands for the name that is the main subject.
    # The learner looks only backward for a pronoun's antecedent.
    trust: true
    forward: true
    when: >
      anaphor is gendered_subject and anaphor.head.parent.udeprel == "advcl"
      and antecedent == anaphor.head.parent.parent.own_subject.phrase and antecedent is named
      and antecedent.head.position > anaphor.head.position and anaphor agrees with antecedent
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
  vocative:
    description: A noun of address is the "tu" or "vous" of its sentence.
    # It shares no word or feature with the pronoun.
    trust: true
    symmetric: true
    when: >
      anaphor is second_person and antecedent is form_of_address and sentence_distance == 0
      and anaphor.speaker == antecedent.speaker
  longer_name:
    when: inherited and anaphor is person
  shared_subject: {enabled: false}
  demonstrative_pronoun: {enabled: false}
