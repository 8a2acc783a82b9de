# Descriptions in Spanish, French and Italian, whose writers avoid saying a noun twice.
# The learner takes a repeated word as its evidence, so the relations that vary the word are trusted.
classes:
  named_person: >
    mention is person
    and (mention is named or any(c.udeprel == "appos" and c.upos == "PROPN" for c in mention.head.children))
  unnamed_person: >
    mention is anaphoric and mention is person and mention.number == "Sing" and mention is not named_person
    and mention is not possessed

attributes:
  concept: lookup(synonyms, mention.head.lemma)

relations:
  name_description:
    description: A subject that describes a person follows a subject that names one.
    trust: true
    when: >
      anaphor is unnamed_person and anaphor.head is subject and antecedent is named_person and antecedent.head is subject
      and sentence_distance <= 3 and sentence_distance > 0 and antecedent.quote is missing
      and (anaphor.gender agrees with antecedent.sex or anaphor.head.lemma in epicene_nouns)
  body_description: {enabled: true}
  synonym:
    description: A definite noun follows a synonym.
    trust: true
    when: >
      anaphor is anaphoric and anaphor is not named and anaphor.concept == antecedent.concept and sentence_distance <= 10
      and not same_head and same_number and anaphor.qualifiers agrees with antecedent.qualifiers
  same_kin:
    description: '"Her husband" and "my husband" are one person, whoever speaks.'
    trust: true
    when: >
      anaphor is possessed and anaphor is person and antecedent is possessed and same_head and same_number
      and anaphor.head.lemma in sole_kin and sentence_distance <= 50
  compound_head: {enabled: false}
