format: 1
language: ru
name: Russian
extends: ud

include:
  - slavic.yaml
  - words.yaml
  - names.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
  - examples.yaml
