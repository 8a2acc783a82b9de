format: 1
language: nb
name: Norwegian Bokmål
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
