format: 1
language: zh
name: Chinese
extends: ud

include:
  - words.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
