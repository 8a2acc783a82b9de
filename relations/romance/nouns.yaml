# Descriptions in Spanish, French and Italian, whose writers avoid saying a noun twice.
# The learner takes a repeated word as its evidence, so the relations that vary the word are trusted.
classes:
  # A definite noun with at most adjectives, which may stand for a name: "la ciudad costera".
  epithet: >
    mention is anaphoric and mention is not possessed and mention is not named and mention.number == "Sing"
    and not any(c.udeprel in ["nmod", "appos"] for c in mention.head.children)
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
  body_description:
    description: '"This firm", or "the firm" as a subject, follows the name of an organisation.'
    trust: true
    when: >
      anaphor is epithet and anaphor.head.lemma in organisation_nouns
      and (anaphor is demonstrative or anaphor is unmodified and anaphor.head is subject)
      and antecedent is name and antecedent.entity_type == "ORG" and antecedent.head is argument and sentence_distance <= 2
  place_description:
    description: '"The country" or "the city" follows the name of one.'
    trust: true
    when: >
      anaphor is epithet and antecedent is name
      and (anaphor.head.lemma in country_nouns and antecedent.head.lemma in countries and sentence_distance <= 10
           or anaphor.head.lemma in city_nouns and antecedent.head.lemma in cities and sentence_distance <= 3)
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
  added_modifier: {enabled: false}
