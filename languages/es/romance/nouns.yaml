# Descriptions in Spanish, French and Italian, whose writers avoid saying a noun twice.
classes:
  # A definite noun with at most adjectives, which may stand for a name: "el piloto italiano".
  epithet: >
    mention is anaphoric and mention is not possessed and mention is not named and mention.number == "Sing"
    and not any(c.udeprel in ["nmod", "appos"] for c in mention.head.children)
  named_person: >
    mention is person and (mention is named or any(c.udeprel == "appos" and c.upos == "PROPN" for c in mention.head.children))
attributes:
  concept: lookup(synonyms, mention.head.lemma)

relations:
  compound_head: {enabled: false}
  added_modifier: {enabled: false}
  name_description:
    trust: true
    when: >
      anaphor is anaphoric and anaphor is person and anaphor.number == "Sing" and anaphor is not named_person
      and anaphor is not possessed and anaphor.head is subject and antecedent.head is subject
      and sentence_distance <= 3 and sentence_distance > 0
      and antecedent is named_person and anaphor.gender agrees with antecedent.sex and antecedent.quote is missing
  body_description:
    trust: true
    when: >
      anaphor is epithet and (anaphor is demonstrative or anaphor is unmodified and anaphor.head is subject)
      and anaphor.head.lemma in organisation_nouns and antecedent is name and sentence_distance <= 2
      and antecedent.entity_type == "ORG" and antecedent.head is argument
  place_description:
    trust: true
    when: >
      anaphor is epithet and antecedent is name
      and (anaphor.head.lemma in country_nouns and antecedent.head.lemma in countries and sentence_distance <= 10
           or anaphor.head.lemma in city_nouns and antecedent.head.lemma in cities and sentence_distance <= 3)
  demonstrative_head:
    trust: true
    when: anaphor is demonstrative and anaphor is nominal and same_head and same_number and sentence_distance <= 10
  loose_head:
    trust: true
    when: >
      anaphor is anaphoric and antecedent is nominal and same_head and same_number and anaphor is not named and sentence_distance <= 10
      and anaphor is not possessed and antecedent is not bare and anaphor.modifiers.stem agrees with antecedent.modifiers.stem
  synonym:
    trust: true
    when: >
      anaphor is anaphoric and anaphor is not named and anaphor.concept == antecedent.concept and not same_head and same_number and sentence_distance <= 5
      and (adds_no_modifier or anaphor is demonstrative)
  same_time:
    trust: true
    when: anaphor is measure and anaphor is definite and anaphor.words.stem == antecedent.words.stem and sentence_distance <= 20
  repeated_term:
    trust: true
  same_relative:
    trust: true
    when: anaphor is possessed and anaphor is person and antecedent is possessed and same_head and same_number
