# French examples, for `rulecoref check`. Their parses are in examples.conllu.
relations:
  compatible_head:
    examples:
      holds: ["Nous voyons [un pont romain]. [Le pont] est fermé."]
      fails: ["Nous voyons [le pont romain]. [Le pont moderne] est fermé."]
  substring:
    examples:
      holds: ["[Claire Morel] est arrivée. [Morel] a pris la parole."]
      fails: ["[Claire Morel] est arrivée. [Claire Dubois] a pris la parole."]
  name_description:
    examples:
      holds: ["[Paul Morel] est arrivé. [Le ministre] a pris la parole."]
      fails: ["[Paul Morel] est arrivé. [La directrice] a pris la parole."]
  subject_possessive:
    examples:
      holds: ["[Les voisins] ont vendu [leur] maison."]
      fails: ["[Paul] a vendu [leur] maison."]
  dislocation:
    examples:
      holds: ["[Ce livre], je [le] connais bien."]
      fails: ["Ce livre, [je] [le] connais bien."]
  same_subject:
    examples:
      holds: ["[Marie] a vu la mer. [Elle] a souri."]
      fails: ["[La pluie] est tombée. [Elle] a souri."]
  cataphora:
    examples:
      holds: ["Quand [elle] est arrivée, [Marie] a fermé la porte."]
      fails: ["Quand [il] est arrivé, [Marie] a fermé la porte."]
  same_on:
    examples:
      holds: ["[On] a frappé. [On] a attendu."]
      fails: ["[On] a frappé. [Elle] a souri."]
  place_pronoun:
    examples:
      holds: ["Paul est arrivé à [Lyon]. Il [y] travaille."]
      fails: ["Paul est arrivé à [Lyon]. Il [y] pense."]
  vocative:
    examples:
      holds: ["[Vous] avez raison, [mon ami]."]
      fails: ["[Vous] avez vu [mon ami]."]
  speaker:
    examples:
      holds: ["[Marie] a répondu : « [Je] viens demain. »"]
      fails: ["[Marie] a répondu : « [Tu] viens demain. »"]

constraints:
  co_arguments:
    examples:
      holds: ["[Marie] [la] regarde souvent."]
      fails: ["[Marie] a vendu [sa] maison."]
  speaker_and_hearer:
    examples:
      holds: ["Marie a répondu : « [Je] [vous] attends. »"]
      fails: ["Marie a répondu : « [Je] cherche [mon] sac. »"]

schemes:
  democrat:
    relations:
      elided_subject:
        examples:
          holds: ["[Marie] ouvrait la porte et [regardait] la rue."]
          fails: ["Marie ouvrait [la porte] et [regardait] la rue."]
