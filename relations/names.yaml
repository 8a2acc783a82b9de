# Relations between names.
relations:
  proper_head:
    description: Two names have the same head, and no number or place that tells them apart.
    when: >
      both are named and anaphor.last_name == antecedent.last_name
      and not any(w.upos == "NUM" or w.ner in ["LOC", "GPE"] for w in anaphor.modifiers)
      and not any(w.upos == "NUM" or w.ner in ["LOC", "GPE"] for w in antecedent.modifiers)
    examples:
      holds: ["[Nora Quill] arrived. [Quill] smiled."]
      fails: ["[Nora Quill] arrived. [Nora Finch] smiled."]
  inflected_name:
    description: Two names differ only in an ending that the lemma has kept.
    symmetric: true
    when: >
      both are named and length(antecedent.last_name) > 3 and anaphor.last_name starts with antecedent.last_name
      and length(anaphor.last_name) > length(antecedent.last_name)
      and length(anaphor.last_name) <= length(antecedent.last_name) + 2
    examples:
      holds: ["[Berger] kam. [Bergers] Hund bellte."]
      fails: ["[Berger] kam. [Bergmanns] Hund bellte."]
  acronym:
    description: One mention is the initials of the other.
    symmetric: true
    when: >
      neither is pronoun and length(anaphor.head.form) > 1 and anaphor.head.form == upper(anaphor.head.form)
      and anaphor.head.form != anaphor.head.lower and anaphor.head.form == initials(antecedent.words)
    examples:
      holds: ["[The Harbour Pilots Union] met. [The HPU] voted."]
      fails: ["[The Harbour Pilots Union] met. [The HPA] voted."]
  demonym:
    description: One mention names a place, and the other its people.
    symmetric: true
    when: lower(lookup(demonyms, anaphor.head.lemma)) == lower(antecedent.head.lemma) and antecedent is name
    examples:
      holds: ["[Denmark] voted. [The Danes] agreed."]
      fails: ["[Norway] voted. [The Danes] agreed."]
