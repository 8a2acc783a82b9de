format: 1
language: ru
name: Russian
extends: ud

include:
  - words.yaml
  - names.yaml
  - nouns.yaml
  - pronouns.yaml
  - syntax.yaml
  - schemes.yaml
  - bayes.yaml
