format: 1
language: hu
name: Hungarian
extends: ud

include:
  - words.yaml
  - repairs.yaml
  - zeros.yaml
  - nouns.yaml
  - pronouns.yaml
  - syntax.yaml
  - topic.yaml
  - schemes.yaml
  - bayes.yaml
  - examples.yaml
