# The base pack: what holds in any language, from Universal Dependencies alone.
format: 1
language: ud
name: Any language

include:
  - words.yaml
  - mentions.yaml
  - pronouns.yaml
  - speech.yaml
  - constraints.yaml
  - gate.yaml
  - bayes.yaml
  - rewrite.yaml
  - parsers.yaml
  - ../../relations/names.yaml
  - ../../relations/descriptions.yaml
  - ../../relations/syntax.yaml
  - ../../relations/speakers.yaml
