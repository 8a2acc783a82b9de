# What `rulecoref check` runs. The parses are in examples.conllu.
relations:
  understood_actor:
    examples:
      holds: ["[Jana] usnula při čtení [∅]."]
      fails: ["[Lampa] zhasla při čtení [∅]."]
  vocative:
    examples:
      holds: ["[Jano], vidím [tě]."]
      fails: ["[Jana] potkala Petra. Slyším [tě]."]
  apposition:
    examples:
      holds: ["Přišel [Petr], [lékař]."]
      fails: ["Rostou [města] jako [Brno]."]
  reflexive:
    examples:
      holds: ["[Jana] dala Evě [svou] knihu."]
      fails: ["Jana dala [Evě] [svou] knihu."]
  proper_head:
    examples:
      holds: ["Jana potkala [Petra]. [Petrův] pes štěkal."]
      fails: ["[Jana] potkala Petra. [Petrův] pes štěkal."]
  shared_subject:
    examples:
      holds: ["[Jana] řekla, že [∅] přišla."]
      fails: ["[Jana] řekla, že [∅] přišel."]
  relative_pronoun:
    examples:
      holds: ["Znám [ženu], [která] zpívá."]
      fails: ["[∅] Znám ženu, [která] zpívá."]
constraints:
  familiar_and_polite:
    examples:
      holds: ["Slyším [tě]. Vidím [vás]."]
      fails: ["Slyším [tě]. Jano, vidím [tě]."]
