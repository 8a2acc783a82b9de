format: 1
language: en
name: English
extends: ud

include:
  - words.yaml
  - names.yaml
  - mentions.yaml
  - entities.yaml
  - pronouns.yaml
  - speech.yaml
  - relations.yaml
  - constraints.yaml
  - schemes.yaml
  - parsers.yaml
  - rewrite.yaml
  - bayes.yaml
