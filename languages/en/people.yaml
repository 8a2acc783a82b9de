# "He" and "she" where the order of the text misleads: before their name, or after a new subject.
classes:
  possible_person: >
    mention is not pronoun and mention.number == "Sing"
    and (mention is human or mention is name and mention.entity_type is missing and mention.determiner is missing)
  subject_of_sentence: mention.head is subject and mention.head.parent.udeprel in ["root", "parataxis"]
  # "It" or "they" as the first mention of a paragraph, or as an owner that opens a sentence.
  early_pronoun: >
    mention is third_person_pronoun and mention is not he_or_she and mention.head.index <= 3
    and (mention is possessive or mention.head is subject and mention.previous.paragraph != mention.paragraph)
  # No person has been a subject yet, and no "he" or "she" has come before.
  opening_pronoun: mention is he_or_she and occurrences_before(mention.topic_mark) == 0

attributes:
  topic_mark:
    - {when: mention is he_or_she or mention.head is subject and mention is possible_person, value: "topic"}
  subject_after_opening: >
    first([a.parent.own_subject for a in mention.head.ancestors
           if a.udeprel in ["advcl", "obl", "advmod"] and a.position < a.parent.own_subject.position])

# The learner judges a relation by earlier antecedents, so it cannot judge those that look ahead.
relations:
  cataphora:
    description: A pronoun in a clause or phrase before the subject stands for that subject.
    forward: true
    trust: true
    when: >
      anaphor is he_or_she and antecedent.head is subject and antecedent.position > anaphor.position
      and antecedent is possible_person
      and antecedent == anaphor.subject_after_opening.phrase and anaphor agrees with antecedent
      and not any(w.position < anaphor.head.position and w.mention is possible_person
                  and w.mention.gender agrees with anaphor.gender for w in anaphor.head.root.descendants)
      or anaphor is early_pronoun and antecedent == anaphor.subject_after_opening.phrase and antecedent is not pronoun
      and anaphor agrees with antecedent
    examples:
      holds: ["When [she] woke, [Nora] opened the window."]
      fails: ["When [he] woke, [Nora] opened the window."]
  opening_pronoun:
    description: A text that opens with a pronoun is about the first person whom it names by one word, as if known.
    forward: true
    trust: true
    when: >
      anaphor is he_or_she and sentence_distance >= 1 and sentence_distance <= 4
      and antecedent.position > anaphor.position
      and anaphor is opening_pronoun and antecedent is name and antecedent is possible_person
      and (antecedent.head is subject or antecedent.head.deprel == "nmod:poss" and antecedent.head.parent is subject)
      and length(antecedent.name_words) == 1 and occurrences_before(antecedent.last_part) == 0
      and anaphor agrees with antecedent
  owner_in_coordination:
    description: In "Ann and her son" or "a town with its walls", the owner is the noun before.
    when: >
      anaphor is possessive and anaphor is third_person_pronoun
      and (anaphor.head.parent.udeprel == "conj"
           or anaphor.head.parent.udeprel == "nmod" and anaphor.head.previous.lower == "with")
      and antecedent == anaphor.head.parent.parent.mention and anaphor agrees with antecedent
      and (antecedent is possible_person or anaphor is not he_or_she) and antecedent.owner is missing
    examples:
      holds: ["We met [Nora] and [her] son."]
  subject_goes_on:
    description: A subject pronoun stands for the last main subject that agrees.
    enabled: false
    when: >
      anaphor is he_or_she and (anaphor.head is subject or anaphor is possessive and anaphor.head.parent is subject)
      and antecedent is subject_of_sentence and (antecedent is possible_person or antecedent is he_or_she)
      and sentence_distance <= 1 and anaphor agrees with antecedent and anaphor.speaker == antecedent.speaker

pronoun_resolution:
  # However long a sentence is, its subject stays within reach.
  candidates: >
    inherited
    or anaphor is he_or_she and antecedent.head == anaphor.head.root.own_subject and antecedent is possible_person
