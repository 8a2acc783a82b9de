format: 1
language: fr
name: French
extends: ud

include:
  - ../es/romance/names.yaml
  - ../es/romance/nouns.yaml
  - ../es/romance/pronouns.yaml
  - ../es/romance/speech.yaml
  - words.yaml
  - mentions.yaml
  - pronouns.yaml
  - anaphora.yaml
  - schemes.yaml
  - examples.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
