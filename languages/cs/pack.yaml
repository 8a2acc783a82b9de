format: 1
language: cs
name: Czech
extends: ud

include:
  - relations/slavic/grammar.yaml
  - words.yaml
  - zeros.yaml
  - syntax.yaml
  - pronouns.yaml
  - bayes.yaml
  - examples.yaml
