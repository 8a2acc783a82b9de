format: 1
language: de
name: German
extends: ud

include:
  - words.yaml
  - mentions.yaml
  - nouns.yaml
  - pronouns.yaml
  - relations.yaml
  - speech.yaml
  - schemes.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
