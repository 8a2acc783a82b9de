format: 1
language: es
name: Spanish
extends: ud

include:
  # French and Italian include the files in romance/ too.
  - romance/names.yaml
  - romance/nouns.yaml
  - romance/pronouns.yaml
  - romance/speech.yaml
  - romance/zeros.yaml
  - words.yaml
  - mentions.yaml
  - nouns.yaml
  - pronouns.yaml
  - anaphora.yaml
  - speech.yaml
  - schemes.yaml
  - examples.yaml
  - bayes.yaml
  - parsers.yaml
  - rewrite.yaml
