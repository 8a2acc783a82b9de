format: 1
language: de
name: German
extends: ud

include:
  - words.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
