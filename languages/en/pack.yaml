format: 1
language: en
name: English
extends: ud

include:
  - words.yaml
  - mentions.yaml
  - names.yaml
  - entities.yaml
  - descriptions.yaml
  - syntax.yaml
  - pronouns.yaml
  - people.yaml
  - speech.yaml
  - constraints.yaml
  - schemes.yaml
  - ontonotes.yaml
  - parsers.yaml
  - rewrite.yaml
  - bayes.yaml
