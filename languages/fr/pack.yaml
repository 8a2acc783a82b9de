format: 1
language: fr
name: French
extends: ud

include:
  - words.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
