format: 1
language: ru
name: Russian
extends: ud

include:
  - relations/slavic/grammar.yaml
  - words.yaml
  - names.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
  - examples.yaml
