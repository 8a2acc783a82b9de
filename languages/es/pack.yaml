format: 1
language: es
name: Spanish
extends: ud

include:
  - words.yaml
  - mentions.yaml
  - names.yaml
  - nouns.yaml
  - pronouns.yaml
  - anaphora.yaml
  - speech.yaml
  - schemes.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
