# Only stressed pronouns are replaced: a phrase cannot stand where a clitic or "su" does.
rewrite:
  pronouns: mention is replaceable and mention.head.lower in ["él", "ella", "ellos", "ellas"] and mention.head.next.lemma != "mismo"
  # A noun after "al" or "del" has lost its article.
  replacements: >
    mention is full_phrase and first(mention.words).previous.lower not in ["al", "del"]
    and (mention.head.upos == "PROPN" or mention.determiner is not missing)
  when: replacement_fits and not (anaphor.head.previous.lower in ["a", "de"] and first(antecedent.words).lower == "el")
