format: 1
language: cs
name: Czech
extends: ud

include:
  - words.yaml
  - pronouns.yaml
  - schemes.yaml
  - bayes.yaml
