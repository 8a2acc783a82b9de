format: 1
language: it
name: Italian
extends: ud

include:
  - relations/romance/names.yaml
  - relations/romance/nouns.yaml
  - relations/romance/pronouns.yaml
  - relations/romance/speech.yaml
  - relations/romance/zeros.yaml
  - words.yaml
  - mentions.yaml
  - pronouns.yaml
  - anaphora.yaml
  - schemes.yaml
  - examples.yaml
  - bayes.yaml
