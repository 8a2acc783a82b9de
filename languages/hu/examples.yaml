# What `rulecoref check` runs. The parses are in examples.conllu.
relations:
  continued_subject:
    examples:
      holds: ["[Anna] megérkezett. [∅] Leült."]
      fails: ["[Anna] megérkezett. [∅] Leültek."]
  shared_subject:
    examples:
      holds: ["[Anna] felállt, és [∅] elment."]
      fails: ["Elfogyott [a pénze], és [∅] elment."]
  relative_pronoun:
    examples:
      holds: ["[Olyan könyvet] kapott Anna, [amely] tetszik."]
      fails: ["Olyan könyvet kapott [Anna], [amely] tetszik."]
  loose_relative:
    examples:
      holds: ["Anna [könyveket] vett, [amelyek] elvesztek."]
      fails: ["[Anna] könyveket vett, [amelyek] elvesztek."]
  reflexive:
    examples:
      holds: ["[Péter] meglátta [magát]."]
      fails: ["[Péter] meglátta [őt]."]
  apposition:
    examples:
      holds: ["Hívtam [a tanárt], [Pétert]."]
      fails: ["Ha hívod [a tanárt], örül [Péter]."]
  case_apposition:
    examples:
      holds: ["Hívtam [a tanárt], [Pétert]."]
      fails: ["Ha hívod [a tanárt], örül [Péter]."]
  demonstrative_in_phrase:
    examples:
      holds: ["[A ház] és [annak] kertje elázott."]
      fails: ["Péter hívta [a pincért], [az] odajött."]
  topic_shift:
    examples:
      holds: ["Péter hívta [a pincért], [az] odajött."]
      fails: ["[Péter] hívta a pincért, [az] odajött."]
  compatible_head:
    examples:
      holds: ["[Egy hajó] kikötött. Láttam [a hajót]."]
      fails: ["[A hajó] kikötött. [Egy hajó] kikötött."]
constraints:
  co_arguments:
    examples:
      holds: ["[Péter] meglátta [őt]."]
      fails: ["[Péter] meglátta [magát]."]
