format: 1
language: fr
name: French
extends: ud

include:
  - relations/romance/names.yaml
  - relations/romance/nouns.yaml
  - relations/romance/pronouns.yaml
  - relations/romance/speech.yaml
  - words.yaml
  - mentions.yaml
  - pronouns.yaml
  - anaphora.yaml
  - schemes.yaml
  - examples.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
