relations:
  compound_head: {enabled: false}
  name_description:
    trust: true
    when: >
      anaphor is person_description and antecedent.head is subject and sentence_distance <= 4 and sentence_distance > 0
      and antecedent is named_person and anaphor.gender agrees with antecedent.sex and antecedent.quote is missing
  body_description:
    trust: true
    when: >
      anaphor is epithet and anaphor.head.lemma in organisation_nouns and antecedent is name and sentence_distance <= 2
      and antecedent.entity_type == "ORG" and antecedent.head is argument
  country_description:
    trust: true
    when: >
      anaphor is epithet and anaphor.head.lemma in ["país", "nación"] and antecedent.head.lemma in countries and sentence_distance <= 10
  city_description:
    trust: true
    when: >
      anaphor is epithet and anaphor.head.lemma in ["ciudad", "capital", "localidad", "municipio"] and antecedent.head.lemma in cities and sentence_distance <= 3
  kind_in_name:
    trust: true
    when: anaphor is epithet and antecedent is name and same_head
  demonstrative_head:
    trust: true
    when: anaphor is demonstrative and anaphor is nominal and same_head and same_number
  far_head:
    trust: true
    when: anaphor is anaphoric and antecedent is nominal and same_head and same_number and adds_no_modifier and anaphor is not possessed and anaphor is not named
  loose_head:
    trust: true
    when: anaphor is anaphoric and antecedent is nominal and same_head and same_number and anaphor is not named and (antecedent.modifiers is missing or anaphor.modifiers.stem agrees with antecedent.modifiers.stem)
  same_time:
    trust: true
    when: anaphor is measure and anaphor is definite and anaphor.words.stem == antecedent.words.stem
  bare_repeat:
    trust: true
    when: anaphor is bare and antecedent is nominal and same_head and same_number and anaphor.modifiers.stem == antecedent.modifiers.stem and anaphor is not indefinite and anaphor is not predicate and anaphor is not measure
classes:
  epithet: >
    mention is nominal and mention is definite and mention is not possessed and mention is not named and mention.number == "Sing"
    and mention is not predicate and mention is not appositive and mention is not restricted
    and not any(c.udeprel in ["nmod", "appos"] for c in mention.head.children)
  person_description: mention is epithet and mention is person and mention.head is subject
  named_person: mention is person and (mention is named or any(c.udeprel == "appos" and c.upos == "PROPN" for c in mention.head.children))
