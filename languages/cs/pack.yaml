format: 1
language: cs
name: Czech
extends: ud

include:
  - ../ru/slavic.yaml
  - words.yaml
  - zeros.yaml
  - syntax.yaml
  - pronouns.yaml
  - bayes.yaml
  - examples.yaml
