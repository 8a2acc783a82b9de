# spaCy's German models give TIGER trees. These rules rebuild them into UD.
tables:
  tiger_relations:
    {sb: nsubj, oa: obj, oa2: obj, da: "obl:arg", og: obj, ag: nmod, pg: nmod, mnr: nmod, op: obl, sbp: "obl:agent",
     cvc: obl, comparison: obl, ams: obl, app: appos, rc: "acl:relcl", re: ccomp, rs: ccomp, oc: ccomp, pd: xcomp, ep: expl,
     ph: expl, cp: mark, pm: mark, cm: case, ac: case, cd: cc, ju: cc, cj: conj, ng: advmod, mo: advmod,
     avc: advmod, adc: compound, svp: "compound:prt", par: parataxis, vo: vocative, dm: discourse, nmc: compound,
     pnc: flat, uc: flat, nk: nmod, sp: nsubj}

parsers:
  spacy:
    enrich:
      comparison:
        description: TIGER's "cc" is a comparison, not a conjunction.
        when: word.deprel == "cc"
        set: {deprel: "comparison"}

      # Coordination: TIGER chains conjuncts through the conjunction.
      conjunct_after_conjunction:
        when: word.deprel == "cj" and word.parent.deprel == "cd"
        promote: {parent_as: "cc"}
        set: {deprel: "cj"}
      conjunct:
        when: word.deprel == "cj" and word.parent.deprel == "cj"
        set: {parent: word.parent.parent}
        repeat: true

      # Function words give way to the words that they serve.
      object_of_preposition:
        when: >
          word.deprel == "nk" and word.parent.upos == "ADP"
          and (word.upos in ["NOUN", "PROPN", "PRON"]
               or not any(c.deprel == "nk" and (c.upos in ["NOUN", "PROPN", "PRON"] or c.index > word.index) for c in word.parent.children))
        promote: {parent_as: "case"}
      main_verb:
        when: >
          word.deprel == "oc" and word.parent.xpos in ["VAFIN", "VAINF", "VAPP", "VMFIN", "VMINF", "VMPP"]
          and (word.upos in ["VERB", "AUX", "ADJ", "ADV"]) and word.xpos not in ["VVFIN", "VAFIN", "VMFIN"]
        promote:
          parent_as:
            - {when: word.parent.lemma == "werden" and word.xpos == "VVPP", value: "aux:pass"}
            - value: "aux"
      predicate:
        when: word.deprel == "pd" and word.parent.lemma in ["sein", "werden"]
        promote: {parent_as: "cop"}
      full_verb:
        when: word.upos == "AUX" and word.deprel not in ["aux", "aux:pass", "cop"]
        set: {upos: "VERB"}

      # Names are headed by their first word, and by a noun before them.
      name_in_one_level:
        when: word.deprel == "pnc" and word.parent.deprel == "pnc"
        set: {parent: word.parent.parent}
        repeat: true
      first_word_of_name:
        when: word.deprel == "pnc" and word.index < word.parent.index and word.upos in ["PROPN", "X"]
        promote: {parent_as: "pnc"}
      noun_before_name:
        when: word.deprel == "nk" and word.upos == "NOUN" and word.parent.upos == "PROPN" and word.index < word.parent.index
        promote:
          parent_as: "app"
          stay: word.deprel == "pnc"

      clause_for_placeholder:
        description: In "es ist klar, dass…", the clause has the role that "es" seems to have.
        when: word.deprel == "re" and word.parent.lower == "es" and word.parent.parent is not missing
        set:
          parent: word.parent.parent
          deprel:
            - {when: word.parent.deprel == "sb", value: "csubj"}
            - value: "ccomp"
      placeholder:
        when: word.lower == "es" and word.deprel == "sb" and any(c.deprel == "csubj" for c in word.parent.children)
        set: {deprel: "expl"}

      second_title:
        when: word.deprel in ["nk", "app"] and word.upos == "NOUN" and word.parent == word.previous and word.next.upos == "PROPN" and word is title
        set: {deprel: "pnc"}
      vocative:
        description: A name between a comma and the end of a quotation is that of the person addressed.
        when: >
          word.upos == "PROPN" and word.previous.form == "," and word.deprel in ["mo", "app", "par", "oa", "da", "cj"]
          and word.parent.upos != "PROPN" and word.ner != "LOC"
          and (word.next.form in ["“", "«", "»", "?", "!"] or word.next.next.form in ["“", "«", "»"])
        set: {deprel: "vo"}
      second_subject:
        description: Of two subjects of one verb, the later is its object.
        when: word.deprel == "sb" and any(c.deprel == "sb" and c.index < word.index and c.lower != "es" for c in word.parent.children)
        set: {deprel: "oa"}
      possessive:
        when: word.xpos == "PPOSAT"
        set: {Poss: "Yes", PronType: "Prs"}
      negative:
        when: word.lemma in ["kein", "keiner", "niemand", "nichts"]
        set: {PronType: "Neg"}

      relation:
        when: lookup(tiger_relations, word.deprel) is not missing
        set:
          deprel:
            - {when: word.deprel == "nk" and word.xpos == "PPOSAT", value: "det:poss"}
            - {when: word.deprel == "nk" and word.upos == "DET", value: "det"}
            - {when: 'word.deprel == "nk" and word.upos in ["ADJ", "VERB", "ADV"]', value: "amod"}
            - {when: word.deprel == "nk" and word.upos == "NUM", value: "nummod"}
            - {when: word.deprel == "nk" and word.index > word.parent.index, value: "appos"}
            - {when: word.deprel == "sb" and word.upos == "VERB", value: "csubj"}
            - {when: word.deprel == "sb" and any(c.deprel == "aux:pass" for c in word.parent.children), value: "nsubj:pass"}
            - when: word.deprel in ["mo", "mnr", "op", "comparison"] and word.upos in ["ADV", "PART"] and not any(c.deprel in ["cp", "cop"] for c in word.children)
              value: "advmod"
            - when: word.deprel in ["mo", "comparison"] and (word.upos == "VERB" or any(c.deprel in ["cp", "cop"] for c in word.children))
              value: "advcl"
            - when: >
                word.deprel in ["mo", "op", "comparison"] and word.upos in ["NOUN", "PROPN", "PRON", "NUM"]
                and word.parent.upos in ["NOUN", "PROPN", "PRON"] and not any(c.deprel == "cop" for c in word.parent.children)
              value: "nmod"
            - {when: 'word.deprel == "mo" and word.upos in ["NOUN", "PROPN", "PRON", "NUM"]', value: "obl"}
            - {when: 'word.deprel in ["oc", "re"] and word.parent.upos in ["NOUN", "PROPN", "PRON"]', value: "acl"}
            - {when: word.deprel == "oc" and word.VerbForm == "Inf" and not any(c.deprel == "sb" for c in word.children), value: "xcomp"}
            - {when: word.deprel == "par" and word.upos == "PROPN" and word.parent.upos == "PROPN", value: "nmod"}
            - value: lookup(tiger_relations, word.deprel)
