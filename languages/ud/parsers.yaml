# Repairs for any spaCy model. A language whose model does not give UD trees adds rules that rebuild them.
parsers:
  spacy:
    enrich:
      symbol:
        description: A mark or emoji is no name, and no part of one.
        when: word.upos in ["NOUN", "PROPN", "PRON"] and length(word.form) <= 2 and word.form matches "[^\w%$€£¥°]+"
        set: {upos: "PUNCT"}
      word_under_a_mark:
        when: word.parent.upos == "PUNCT" and word.parent.parent is not missing and word.upos != "PUNCT"
        set:
          parent: word.parent.parent
          deprel:
            - {when: 'word.upos in ["VERB", "AUX"] and word.parent.parent is speech_verb', value: "ccomp"}
            - value: word.deprel
