format: 1
language: it
name: Italian
extends: ud

include:
  - ../es/romance/names.yaml
  - ../es/romance/nouns.yaml
  - ../es/romance/pronouns.yaml
  - ../es/romance/speech.yaml
  - ../es/romance/zeros.yaml
  - words.yaml
  - mentions.yaml
  - pronouns.yaml
  - anaphora.yaml
  - schemes.yaml
  - examples.yaml
  - bayes.yaml
