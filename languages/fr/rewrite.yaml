# Subjects before their verb and stressed pronouns are replaced. A phrase cannot stand where a clitic or "son" does.
rewrite:
  pronouns: >
    mention is replaceable and mention.head.lower in ["il", "elle", "ils", "elles", "lui", "eux"]
    and (mention.head is subject and mention.head.index < mention.head.parent.index and mention.head.previous.form != "-"
         or mention.head.previous.upos == "ADP" and mention.head.previous.parent == mention.head)
  # A noun after "au" or "du" has lost its article.
  replacements: >
    mention is full_phrase and first(mention.words).previous.lower not in ["au", "aux", "du", "des"]
    and (mention.head.upos == "PROPN" or mention.determiner is not missing)
  # Elision and contraction would change the word before: "qu'il", "de le".
  when: >
    replacement_fits
    and (anaphor.head.previous.form not matches ".*['’]"
         or first(antecedent.words).lower matches "[aeéèiou].*" and anaphor.head.previous.lower not in ["s'", "s’"])
    and not (anaphor.head.previous.lower in ["de", "à"] and first(antecedent.words).lower matches "les?|des|[aeéèiou].*")
