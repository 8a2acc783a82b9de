# What `rulecoref check` runs. The parses are in examples.conllu.
relations:
  repeated_person:
    examples:
      holds: ["[Врач] пришёл. Ждали [старого врача]."]
      fails: ["[Врач] пришёл. Ждали [врачей]."]
  name_description:
    examples:
      holds: ["[Франция] растёт. [Эта страна] богатеет."]
      fails: ["[Ольга] пришла. [Эта страна] богатеет."]
  reflexive:
    examples:
      holds: ["[Свою] сумку [она] забыла."]
      fails: ["[Маша] взяла [её] сумку."]
  proper_head:
    examples:
      holds: ["[Ольга] пришла. [Оля] устала."]
      fails: ["[Ольга] пришла. [Маша] устала."]
  substring:
    examples:
      holds: ["[Иван Ткач] пришёл. Ждали [Ткача]."]
      fails: ["[Иван Ткач] пришёл. [Ольга Ткач] пришла."]
  relative_pronoun:
    examples:
      holds: ["Вот дом [друга], [который] уехал."]
      fails: ["Вот [дом] друга, [который] уехал."]
constraints:
  man_and_woman:
    examples:
      holds: ["[Иван Ткач] пришёл. [Ольга Ткач] пришла."]
      fails: ["[Иван Ткач] пришёл. Ждали [Ткача]."]
