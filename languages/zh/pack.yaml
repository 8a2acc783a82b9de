format: 1
language: zh
name: Chinese
extends: ud

include:
  - words.yaml
  - zeros.yaml
  - mentions.yaml
  - nouns.yaml
  - pronouns.yaml
  - relations.yaml
  - bayes.yaml
