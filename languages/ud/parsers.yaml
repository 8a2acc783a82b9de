# Repairs for any spaCy model. A language whose model does not give UD trees adds rules that rebuild them.
parsers:
  spacy:
    enrich:
      symbol:
        description: A symbol or emoji is no name.
        when: word.upos in ["NOUN", "PROPN", "PRON"] and word.form matches "[^\w%$€£¥°]+"
        set: {upos: "SYM"}
