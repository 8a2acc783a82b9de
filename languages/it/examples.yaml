# Italian examples, for `rulecoref check`. Their parses are in examples.conllu.
relations:
  compatible_head:
    examples:
      holds: ["[Il ponte vecchio] crollò. [Il ponte] bruciò."]
      fails: ["[Il ponte vecchio] crollò. [Il ponte nuovo] bruciò."]
  name_description:
    examples:
      holds: ["[Anna] partì. [La dottoressa] sorrise."]
      fails: ["[Anna] partì. [Il dottore] sorrise."]
  subject_possessive:
    examples:
      holds: ["[Anna] cerca il [suo] cane."]
      fails: ["[Anna] cerca il [loro] cane."]
  reflexive:
    examples:
      holds: ["[Anna] cerca il [proprio] cane."]
      fails: ["[Anna] cerca il [suo] cane."]
  continued_subject:
    examples:
      holds: ["[Anna] partì. [∅] È arrivata."]
      fails: ["[Anna] partì. [∅] È arrivato."]
  polite_third_person:
    examples:
      holds: ["Forse [Lei] cerca il [suo] cane."]
      fails: ["Forse [lei] cerca il [suo] cane."]

constraints:
  co_arguments:
    examples:
      holds: ["[Anna] [la] vede."]
      fails: ["[Anna] cerca il [suo] cane."]
