format: 1
language: nb
name: Norwegian Bokmål
extends: ud

include:
  - words.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
