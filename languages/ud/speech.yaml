# Quotations, and who speaks them to whom.
quotations:
  marks:
    - ['"', '"']
    - ["'", "'"]
    - [“, ”]
    - [‘, ’]
    - [„, “]
    - [„, ”]
    - [«, »]
    - [「, 」]
    - [『, 』]
    - ["``", "''"]
  is_mark: word.upos in ["PUNCT", "SYM"]
  dash: word.index == 1 and word.form in ["-", "–", "—"]
  dash_goes_on: false
  when: any(w.upos in ["VERB", "AUX", "INTJ"] for w in quote.words)
  speaker: quote.reporting_verb.clause_subject.phrase
  addressee: first([w for w in quote.words if w.udeprel == "vocative"]).phrase

attributes:
  reporting_verb:
    - when: mention.head.udeprel in ["ccomp", "parataxis"]
      value: mention.head.parent
    # After a dash, the quotation takes in its reporting clause.
    - when: any(c.udeprel == "ccomp" and c.position < mention.head.position for c in mention.head.children)
      value: mention.head
    - value: first([c for c in mention.head.children if c.udeprel == "parataxis" and c is reporting])

classes:
  # With no list of speech verbs, a verb that stands before its subject is taken for one.
  reporting: word is speech_verb or word.upos == "VERB" and word.own_subject.position > word.position
