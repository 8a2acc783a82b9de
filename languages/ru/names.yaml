# Names: in Latin letters, with initials, with patronymics, and in familiar forms.
tables:
  name_forms: {file: lists/name_forms.tsv}

enrich:
  latin_name:
    description: A foreign word with a capital is a name.
    when: word.upos == "X" and word.form != word.lower
    set: {upos: "PROPN"}

classes:
  initial: length(word.form) <= 4 and word.form matches "[А-ЯЁ]([.][А-ЯЁ])?[.]?" and word.upos == "PROPN"
  # A parser often ends the sentence at the full stop of an initial.
  surname_after_initial: >
    mention.head.index == 1 and mention is name and mention.head.preceding.form == "."
    and mention.head.preceding.preceding is initial

attributes:
  # Writers use "ё" and "е" alike.
  spelling: replace(lower(word.lemma), "ё", "е")
  stem:
    - when: word.upos == "PROPN" and lookup(name_forms, word.spelling) is not missing
      value: lookup(name_forms, word.spelling)
    - value: word.spelling
  last_initial: last([w for w in mention.words if w is initial and (w == mention.head or w.parent == mention.head)])
  cut_off_surname:
    - when: >
        mention.last_initial.next.form == "." and mention.last_initial.next.next is missing
        and mention.last_initial.following.following.upos == "PROPN"
      value: mention.last_initial.following.following
  proper_words:
    - {when: mention.cut_off_surname is not missing, value: "[mention.cut_off_surname]"}
    - inherited

constraints:
  man_and_woman:
    description: A man and a woman who share a surname are two people, and neither is the family.
    never: >
      both are named and anaphor.last_name == antecedent.last_name and anaphor.animacy == "Anim"
      and not (anaphor.sex agrees with antecedent.sex)

relations:
  inflected_name: {enabled: false}
