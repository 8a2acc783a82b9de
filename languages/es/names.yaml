# Names: their parts, their kind, and which are of one thing.
classes:
  initialism: word.form == upper(word.form) and word.form != word.lower and length(word.form) > 1 and word.next.form not matches "[A-Z]{2,}"
  with_article: any(c.udeprel == "det" for c in mention.head.children)
  # People's names take no article.
  personal_name: >
    mention.head.upos == "PROPN" and mention is not with_article and mention.head is not initialism
    and mention.head.ner is missing and mention.head.lemma not in organisation_words and mention.head.lemma not in place_nouns
    and (mention.head is subject or mention is appositive and mention.head.parent.mention.head.lemma in person_nouns)
  person: mention.entity_type == "PER"

attributes:
  entity_type:
    - inherited
    - {when: mention is personal_name, value: "PER"}
    - {when: mention is name and (mention is with_article or mention.head is initialism), value: "ORG"}
  name_key: '[w.stem for w in mention.proper_words if w.upos not in ["ADP", "DET", "CCONJ"]]'
  origin:
    - {when: 'any(c.udeprel == "amod" and lookup(demonyms, c.lemma) is not missing for c in mention.head.children)', value: 'first([lookup(demonyms, c.lemma) for c in mention.head.children if c.udeprel == "amod"])'}
  # What tells one "Gobierno" from another.
  qualifiers: >
    [w.stem for w in mention.head.children
     if w.position > mention.head.position and (w.udeprel == "amod" and w.VerbForm is missing or w.udeprel == "nmod" and w.upos == "PROPN" and w is has_adposition)]

relations:
  substring:
    when: >
      both are named and anaphor.name_key is not missing and anaphor.name_key subset of antecedent.name_key
      and (first(anaphor.name_key) == first(antecedent.name_key)
           or not any(w.upos == "ADP" and w.position < anaphor.head.position for w in antecedent.proper_words)
           or antecedent is person)
      and (anaphor.qualifiers is missing or antecedent.qualifiers is missing or anaphor.qualifiers agrees with antecedent.qualifiers)
  longer_name:
    when: >
      both are named and antecedent.name_key is not missing and antecedent.name_key subset of anaphor.name_key
      and (first(anaphor.name_key) == first(antecedent.name_key)
           or not any(w.upos == "ADP" for w in anaphor.proper_words))
      and (anaphor.qualifiers is missing or antecedent.qualifiers is missing or anaphor.qualifiers agrees with antecedent.qualifiers)
  proper_head: {enabled: false}
  inflected_name: {enabled: false}
  demonym: {enabled: false}
  bracketed_initials:
    trust: true
    when: >
      anaphor.head.previous.form == "(" and anaphor.head is initialism and antecedent == anaphor.head.parent.mention
      and antecedent is name and prefix(anaphor.head.form, 1) == prefix(antecedent.head.form, 1)
  apposition:
    trust: true
    when: >
      inherited and anaphor.head.previous.form != "(" and anaphor.number agrees with antecedent.number
      and not any(c.udeprel == "case" for c in anaphor.head.children)

constraints:
  different_people:
    never: both are named and both are person and not (anaphor.name_key agrees with antecedent.name_key)
  different_qualifiers:
    never: same_head and neither is pronoun and neither is person and not (anaphor.origin agrees with antecedent.origin)
