# A draft that `rulecoref new` made from $words of unlabelled trees. It found:
$report
#
# Edit in this order:
#   1. pronouns.yaml   Correct the table, and add the forms that the treebank lacks.
#   2. words.yaml      Fill in the short lists: people, titles, weather verbs.
#   3. grammar.yaml    Check what was concluded about the language.
#   4. relations.yaml  Add relations of your own, and try each with `rulecoref match`.
# After an edit, run `rulecoref check` on this folder, and `rulecoref learn` with -o parameters/ranked.default.json.
format: 1
language: $language
name: $name
extends: ud

include:
  - pronouns.yaml
  - words.yaml
  - grammar.yaml
  - relations.yaml
