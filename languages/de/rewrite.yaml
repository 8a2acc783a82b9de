# A phrase replaces a pronoun in its own case. A bare name has one form for all but the genitive, which adds -s.
rewrite:
  pronouns: mention is replaceable
  # A noun after "im" or "zur" has lost its article.
  replacements: >
    mention is full_phrase and mention.head.Case != "Gen"
    and (mention is uninflected_name or mention.determiner is not missing or mention.head is subject)
  when: >
    replacement_fits
    and (anaphor is not possessive and anaphor.head.Case != "Gen"
         and (antecedent is uninflected_name or anaphor.head.Case == antecedent.head.Case)
         or anaphor is possessive and antecedent is uninflected_name and anaphor.head.next == anaphor.head.parent
         and anaphor.head.parent.Case != "Gen")
  lower_case: word.upos in ["DET", "ADJ", "NUM"] and word.lemma not ends with "er" and inherited or word.upos == "DET" and inherited
  suffix:
    - {when: 'anaphor is possessive and last(antecedent.name_words).lower matches ".*[sßxz]"', value: "'"}
    - {when: anaphor is possessive, value: "s"}

classes:
  uninflected_name: >
    all(w.upos == "PROPN" for w in mention.words) and first(mention.words).lower != "herrn"
    and first(mention.words).lower != "herr" and first(mention.words).previous.xpos != "APPRART"
