# Names in Spanish, French and Italian: the words that identify them come first, and people's take no article.
enrich:
  name_in_brackets:
    description: What is in brackets is no part of the name before it.
    when: word.udeprel == "flat" and word.previous.form == "(" and word.upos == "PROPN"
    set: {deprel: "appos"}

classes:
  initialism: >
    word.upos == "PROPN" and word.form == upper(word.form) and length(word.form) > 1
    and word.next.form not matches "[A-Z]{2,}"
  with_article: mention.determiner is not missing
  # With no tagger and no list to go by, a name that acts, or that a noun for a person introduces.
  personal_name: >
    mention is name and mention is not with_article and mention.head is not initialism
    and mention.head.ner is missing and mention.head.lemma not in place_nouns
    and (mention.head is subject or mention is appositive and mention.head.parent.lemma in person_nouns)
  # A noun with the suffix of a trade, which has a name or does what people do.
  doer: >
    mention is nominal and mention.head.lemma ends with agent_suffixes
    and (mention is named
         or mention.head is subject and (mention.head.parent.lemma in human_verbs or mention.head.parent is speech_verb))
  person: mention.entity_type == "PER"

attributes:
  entity_type:
    - inherited
    - {when: mention is personal_name or mention is doer, value: "PER"}
    - when: mention is name and mention.head.ner agrees with "MISC" and (mention is with_article or mention.head is initialism)
      value: "ORG"
  name_key: '[w.stem for w in mention.proper_words if w.upos not in ["ADP", "DET", "CCONJ"]]'
  # The words that can stand for the whole: "Nadal" for "Rafael Nadal", but not "Chile" for "Banco de Chile".
  short_names:
    - when: mention is person and (mention.first_name in male_names or mention.first_name in female_names)
      value: mention.name_key
    - value: '[w.stem for w in mention.proper_words if w == mention.name_head or w is not has_adposition]'
  # What tells one "Gobierno" from another.
  qualifiers: >
    [w.stem for w in mention.head.children
     if w.position > mention.head.position
     and (w.udeprel == "amod" and w.VerbForm is missing or w.udeprel == "nmod" and w.upos == "PROPN")]

relations:
  substring:
    when: >
      both are named and anaphor.name_key is not missing and anaphor.name_key subset of antecedent.name_key
      and first(anaphor.name_key) in antecedent.short_names and anaphor.qualifiers agrees with antecedent.qualifiers
  longer_name:
    description: A name spells out an earlier, shorter one, as after a headline.
    when: >
      both are named and antecedent.name_key is not missing and antecedent.name_key subset of anaphor.name_key
      and first(antecedent.name_key) in anaphor.short_names and anaphor.qualifiers agrees with antecedent.qualifiers
  bracketed_initials:
    description: Initials in brackets stand for the name before them.
    # They often leave out words, or are those of another language, so the text gives no sign of it.
    trust: true
    when: >
      anaphor.head.previous.form == "(" and anaphor.head is initialism and antecedent == anaphor.head.parent.mention
      and antecedent is name and prefix(anaphor.head.form, 1) == prefix(antecedent.head.form, 1)
  apposition:
    # The tree dictates it, and the two nouns often differ in gender.
    trust: true
    when: inherited and anaphor.head.previous.form != "(" and same_number
  proper_head: {enabled: false}
  inflected_name: {enabled: false}
  demonym: {enabled: false}
  role_apposition: {enabled: false}

constraints:
  different_people:
    description: Two people's names that share no word are of different people.
    never: both are named and both are person and not (anaphor.name_key agrees with antecedent.name_key)
