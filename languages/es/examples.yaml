# Spanish examples, for `rulecoref check`. Their parses are in examples.conllu.
relations:
  compatible_head:
    examples:
      holds: ["Vimos [un puente viejo]. [El puente] cruzaba el río."]
      fails: ["Vimos [el puente viejo]. [El puente nuevo] cruzaba el río."]
  loose_head:
    examples:
      holds: ["Vimos [un puente]. [El puente nuevo] cruzaba el río."]
      fails: ["Vimos [el puente viejo]. [El puente nuevo] cruzaba el río."]
  substring:
    examples:
      holds: ["[Marta Ortiz] llegó tarde. [Ortiz] pidió perdón."]
      fails: ["[El Banco de Chile] subió los tipos. [Chile] creció poco."]
  longer_name:
    examples:
      holds: ["[Ortiz] pidió perdón. [Marta Ortiz] llegó tarde."]
      fails: ["[Chile] creció poco. [El Banco de Chile] subió los tipos."]
  bracketed_initials:
    examples:
      holds: ["[La Unión de Pescadores] ([UDP]) ganó el juicio."]
      fails: ["[Marta Ortiz] ([UDP]) ganó el juicio."]
  apposition:
    examples:
      holds: ["[La alcaldesa], [Marta Ortiz], llegó tarde."]
      fails: ["[Marta Ortiz] ([UDP]) ganó el juicio."]
  name_description:
    examples:
      holds: ["[Marta Ortiz] llegó tarde. [La alcaldesa] pidió perdón."]
      fails: ["[Marta Ortiz] llegó tarde. [El alcalde] pidió perdón."]
  body_description:
    examples:
      holds: ["[La UDP] ganó el juicio. [El sindicato] pidió perdón."]
      fails: ["[Marta Ortiz] llegó tarde. [El sindicato] pidió perdón."]
  place_description:
    examples:
      holds: ["[Chile] creció poco. [El país] exporta cobre."]
      fails: ["[Marta Ortiz] llegó tarde. [El país] exporta cobre."]
  synonym:
    examples:
      holds: ["Los socios firmaron [un acuerdo]. [El pacto] duró poco."]
      fails: ["Los socios firmaron [un acuerdo]. [El país] exporta cobre."]
  same_kin:
    examples:
      holds: ["Ana llamó a [su padre]. [Mi padre] está enfermo."]
      fails: ["Ana llamó a [su amigo]. [Mi amigo] está enfermo."]
  relative_pronoun:
    examples:
      holds: ["Ana leyó [el libro] [que] compró Luis."]
      fails: ["[Ana] leyó el libro [que] compró Luis."]
  subject_possessive:
    examples:
      holds: ["[Ana] llamó a [su] padre."]
      fails: ["[El viento] movía [su] sombrero."]
  conjunct_possessive:
    examples:
      holds: ["Luis saludó a [Ana] y a [su] padre."]
      fails: ["[Luis] saludó a Ana y a [su] padre."]
  shared_subject:
    examples:
      holds: ["[Ana] dijo que [∅] estaba cansada."]
      fails: ["[Ana] dijo que [∅] estaban cansados."]
  asked_subject:
    examples:
      holds: ["Ana pidió a [Luis] que [∅] cerrara la puerta."]
      fails: ["[Ana] pidió a Luis que [∅] cerrara la puerta."]
  outer_subject:
    examples:
      holds: ["[Ana] vendió la casa en la que [∅] vivía."]
      fails: ["Ana vendió [la casa] en la que [∅] vivía."]
  continued_subject:
    examples:
      holds: ["[Ana] llamó a su padre. [∅] Ha llegado tarde."]
      fails: ["[Ana] llamó a su padre. [∅] Han llegado tarde."]
  doubled_clitic:
    examples:
      holds: ["Luis [le] dio las llaves a [Ana]."]
      fails: ["[Luis] [le] dio las llaves a Ana."]
  polite_third_person:
    examples:
      holds: ["[Usted] perdió [su] llave."]
      fails: ["[Yo] perdí [su] llave."]
  dislocation:
    examples:
      holds: ["[La mesa] [la] vendió Luis."]
      fails: ["[Ana] [la] vio ayer."]
  speaker:
    examples:
      holds: ["«[Yo] tengo la llave», dijo [Ana]."]
      fails: ["«Yo tengo [tu] llave», dijo [Ana]."]
  narrator_addressed:
    examples:
      holds: ["[Yo] abrí la puerta. «Yo tengo [tu] llave», dijo Ana."]
      fails: ["[Yo] abrí la puerta. «[Yo] tengo la llave», dijo Ana."]

constraints:
  co_arguments:
    examples:
      holds: ["[Ana] [la] vio ayer."]
      fails: ["Luis [le] dio las llaves a [Ana]."]
  other_sex:
    examples:
      holds: ["[Ana] llamó a su padre. Luis [lo] vio ayer."]
      fails: ["[Ana] llamó a su padre. Luis [la] vio ayer."]
  different_people:
    examples:
      holds: ["[Marta Ortiz] llegó tarde. [Luis] pidió perdón."]
      fails: ["[Marta Ortiz] llegó tarde. [Ortiz] pidió perdón."]
  object_of_shared_subject:
    examples:
      holds: ["[Ana] compró una mesa y [la] vendió ayer."]
      fails: ["Ana compró [una mesa] y [la] vendió ayer."]
  speaker_and_hearer:
    examples:
      holds: ["«[Yo] tengo [tu] llave», dijo Ana."]
      fails: ["«[Yo] tengo [mi] llave», dijo Ana."]

schemes:
  ancora:
    relations:
      enclitic:
        examples:
          holds: ["Ana quiere [dar] [le] las llaves."]
          fails: ["[Ana] quiere [dar] le las llaves."]
      comment:
        examples:
          holds: ["El banco [subió] los tipos, lo que [causó] protestas."]
          fails: ["El banco subió [los tipos], lo que [causó] protestas."]
      summary:
        examples:
          holds: ["El banco [subió] los tipos. [Esto] causó protestas."]
          fails: ["El banco subió [los tipos]. [Esto] causó protestas."]
      same_date:
        examples:
          holds: ["Ana llegó [el lunes]. Luis salió [el lunes]."]
          fails: ["Ana llegó [el lunes]. Luis salió [el martes]."]
      same_we:
        examples:
          holds: ["[Nosotros] ganamos el juicio. [Nuestra] casa es grande."]
          fails: ["[Nosotros] ganamos el juicio. [Mi] casa es grande."]
      spokesman:
        examples:
          holds: ["[La UDP] ganó el juicio. «[Nosotros] tenemos la llave», dijo Ana."]
          fails: ["[La UDP] ganó el juicio. «[Yo] tengo la llave», dijo Ana."]
