# The base pack: what holds in any language, from Universal Dependencies alone.
format: 1
language: ud
name: Any language

include:
  - words.yaml
  - zeros.yaml
  - mentions.yaml
  - nouns.yaml
  - pronouns.yaml
  - speech.yaml
  - constraints.yaml
  - schemes.yaml
  - gate.yaml
  - bayes.yaml
  - rewrite.yaml
  - parsers.yaml
  - relations/names.yaml
  - relations/descriptions.yaml
  - relations/syntax.yaml
  - relations/subjects.yaml
  - relations/speakers.yaml
