format: 1
language: es
name: Spanish
extends: ud

include:
  - relations/romance/names.yaml
  - relations/romance/nouns.yaml
  - relations/romance/pronouns.yaml
  - relations/romance/speech.yaml
  - relations/romance/zeros.yaml
  - words.yaml
  - mentions.yaml
  - nouns.yaml
  - pronouns.yaml
  - anaphora.yaml
  - speech.yaml
  - schemes.yaml
  - examples.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
