# Relations between names.
relations:
  proper_head:
    description: Two names have the same head, and no number or place before it.
    when: >
      both are name and last(anaphor.name_words).lemma == last(antecedent.name_words).lemma
      and not any(w.upos == "NUM" or w.ner in ["LOC", "GPE"] for w in anaphor.modifiers)
      and not any(w.upos == "NUM" or w.ner in ["LOC", "GPE"] for w in antecedent.modifiers)
  acronym:
    description: One mention is the initials of the other.
    symmetric: true
    when: >
      neither is pronoun and length(anaphor.head.form) > 1 and anaphor.head.form == upper(anaphor.head.form)
      and anaphor.head.form == initials(antecedent.words)
  demonym:
    description: One mention names a place, and the other its people.
    symmetric: true
    when: lower(lookup(demonyms, anaphor.head.lemma)) == lower(antecedent.head.lemma) and antecedent is name
