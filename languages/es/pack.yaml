format: 1
language: es
name: Spanish
extends: ud

include:
  - words.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
