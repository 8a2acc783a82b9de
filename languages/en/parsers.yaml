# spaCy's English models give ClearNLP trees. These rules rebuild them into UD, and repair common errors.
tables:
  clearnlp_relations:
    {acomp: xcomp, agent: "obl:agent", attr: xcomp, auxpass: "aux:pass", csubjpass: "csubj:pass", dative: iobj,
     dobj: obj, intj: discourse, meta: dep, neg: advmod, npadvmod: "obl:unmarked", nsubjpass: "nsubj:pass",
     oprd: xcomp, pcomp: fixed, pobj: obl, poss: "nmod:poss", preconj: "cc:preconj", predet: "det:predet",
     prep: obl, prt: "compound:prt", quantmod: advmod, relcl: "acl:relcl", nmod: compound}
  # What spaCy leaves out of the features of pronouns and determiners.
  closed_class_features:
    {some: PronType=Ind, any: PronType=Ind, another: PronType=Ind, either: PronType=Ind, half: PronType=Ind,
     all: PronType=Tot, both: PronType=Tot, each: PronType=Tot, every: PronType=Tot,
     no: PronType=Neg, neither: PronType=Neg, none: PronType=Neg, such: PronType=Dem, there: PronType=Dem,
     nothing: PronType=Neg, nobody: PronType=Neg,
     everything: PronType=Tot, everyone: PronType=Tot, everybody: PronType=Tot,
     what: PronType=Int, which: PronType=Int, who: PronType=Int, whom: PronType=Int,
     whose: Poss=Yes|PronType=Int, whatever: PronType=Rel, whoever: PronType=Rel, whichever: PronType=Rel,
     you: Person=2|PronType=Prs, "’s": Number=Plur|Person=1|PronType=Prs, "'s": Number=Plur|Person=1|PronType=Prs,
     his: Poss=Yes, hers: Gender=Fem|Number=Sing|Person=3|Poss=Yes, theirs: Number=Plur|Person=3|Poss=Yes,
     mine: Poss=Yes, ours: Poss=Yes, yours: Poss=Yes}

lists:
  # With these, "it" only holds the place of a clause: "it seems that…", "it takes a day to…".
  extraposing_verbs: [seem, appear, happen, turn, take, follow, occur, matter, help, become, remain, feel]
  clause_taking_verbs:
    [think, know, believe, guess, mean, suppose, hope, feel, seem, appear, find, show, see, realize, realise,
     remember, wonder, imagine, understand, hear, read, bet, expect, assume, fear, suspect, reckon, decide]
  closing_quotes: ['"', ”, ’, "'"]
  calendar_months:
    [january, february, march, april, may, june, july, august, september, october, november, december]

parsers:
  spacy:
    enrich:
      # Tags
      mistagged_name:
        description: A capitalised word inside a person's name, or a listed first name, is a proper noun.
        when: >
          word.upos in ["NOUN", "ADJ", "VERB", "ADV", "INTJ", "X"] and word.form matches "[A-Z][a-z].*"
          and word.deprel in ["nsubj", "nsubjpass", "dobj", "pobj", "poss", "compound", "conj", "appos", "npadvmod", "dative", "attr"]
          and (word.ner == "PER" or word.upos != "VERB" and word.index > 1 and (word.lower in male_names or word.lower in female_names))
        set: {upos: "PROPN", xpos: "NNP", lemma: word.form, Number: "Sing"}
      closed_class:
        when: word.upos in ["PRON", "DET"]
        set: {feats: "lookup(closed_class_features, word.lower)"}
      relative_pronoun:
        when: >
          word.xpos in ["WDT", "WP", "WP$"]
          and (word.lower == "that" or any(a.deprel == "relcl" for a in word.ancestors))
        set: {PronType: "Rel"}
      finite_verb:
        when: word.xpos in ["VBZ", "VBP", "VBD"]
        set: {Mood: "Ind"}
      negation:
        when: word.deprel == "neg" and word.lower != "never"
        set: {Polarity: "Neg", lemma: "not"}
      clitic_auxiliary:
        when: word.xpos in ["VBZ", "VBP"] and word.lower in ["’s", "’re", "’m", "'s"]
        set: {lemma: "be"}

      # Inverted subjects
      subject_after_verb_of_speech:
        description: In '"Go," said Ann', the word after the verb is its subject.
        when: >
          word.deprel in ["dobj", "npadvmod", "attr", "oprd", "appos", "dep"] and word.upos in ["PROPN", "NOUN", "PRON"]
          and word.parent.xpos in ["VBD", "VBZ", "VBN"] and word.parent.lemma in speech_verbs
          and word.parent.previous.form in closing_quotes
          and not any(c.deprel == "nsubj" and c.index > word.parent.index for c in word.parent.children)
        set: {deprel: "nsubj"}

      # Coordination: UD hangs a conjunction from what follows it, and all conjuncts from the first.
      conjunction:
        when: >
          (word.deprel == "cc" or word.form == ",")
          and any(c.deprel == "conj" and c.index > word.index for c in word.parent.children)
          and (word.deprel == "cc" or word.index > word.parent.index)
        set:
          parent: first([c for c in word.parent.children if c.deprel == "conj" and c.index > word.index])
      conjunct:
        when: word.deprel == "conj" and word.parent.deprel == "conj"
        set: {parent: word.parent.parent}
        repeat: true

      # Prepositions
      prepositional_phrase:
        when: word.deprel in ["prep", "dative"] and word.upos in ["ADP", "SCONJ", "VERB", "PART", "ADV"]
        set:
          deprel:
            - when: any(c.deprel == "pcomp" and c.upos in ["VERB", "AUX"] for c in word.children) and word.parent.upos in ["NOUN", "PROPN"]
              value: "acl"
            - when: any(c.deprel == "pcomp" and c.upos in ["VERB", "AUX"] for c in word.children)
              value: "advcl"
            - {when: 'word.parent.upos in ["NOUN", "PROPN", "PRON", "NUM", "DET", "SYM"]', value: "nmod"}
            - {when: word.parent.upos == "ADP" and word.parent.next == word, value: "pobj"}
            - value: "obl"
      object_of_preposition:
        when: >
          word.deprel == "pobj" and word.parent.upos not in ["NOUN", "PROPN"]
          or word.deprel == "pcomp" and (word.upos != "ADP" or word.children is not missing)
        promote:
          parent_as:
            - {when: word.deprel == "pcomp" and word.upos != "ADP", value: "mark"}
            - value: "case"
          stay: word.deprel == "pcomp" and word.children is missing
      such_as:
        when: word.lower == "such" and word.next.lower == "as" and word.next.deprel == "case"
        set: {deprel: "case"}
      infinitive_marker:
        when: word.xpos == "TO" and word.deprel == "aux"
        set: {deprel: "mark"}

      # Expletives and copulas
      existential_subject:
        when: word.deprel == "attr" and any(c.deprel == "expl" for c in word.parent.children)
        set: {deprel: "nsubj"}
      extraposed_clause:
        description: In "it is hard to say", the clause is the subject.
        when: >
          word.deprel in ["ccomp", "xcomp", "advcl"] and word.index > word.parent.index
          and any(c.lower == "it" and c.deprel in ["nsubj", "nsubjpass"] for c in word.parent.children)
          and (word.parent.lemma == "be" and any(c.deprel in ["acomp", "attr"] for c in word.parent.children)
               and (word.deprel != "advcl" or any(c.lower == "for" and c.deprel == "mark" for c in word.children))
               or word.deprel == "ccomp" and (word.parent.lemma in extraposing_verbs or any(c.deprel == "nsubjpass" for c in word.parent.children)))
        set: {deprel: "csubj"}
      expletive_it:
        when: >
          word.lower == "it" and word.deprel in ["nsubj", "nsubjpass"]
          and any(c.deprel == "csubj"
                  or c.deprel == "attr" and c.upos in ["PROPN", "PRON"]
                     and any(r.deprel == "relcl" and r.index > c.index and r.previous.form != "," for r in c.children)
                  for c in word.parent.children)
        set: {deprel: "expl"}
      predicate:
        when: >
          word.parent.lemma == "be"
          and (word.deprel in ["attr", "acomp"]
               or word.index > word.parent.index and (word.deprel == "obl" or word.deprel == "advmod" and word.lower in ["here", "there"])
                  and not any(c.deprel in ["attr", "acomp", "expl", "ccomp", "xcomp"] for c in word.parent.children))
        promote: {parent_as: "cop"}
      clause_as_predicate:
        when: >
          word.deprel in ["ccomp", "xcomp"] and word.parent.lemma == "be" and word.index > word.parent.index
          and not any(c.deprel == "expl" for c in word.parent.children)
        promote: {parent_as: "cop"}
      outer_subject:
        when: >
          word.deprel == "nsubj" and word.parent.upos == "VERB"
          and any(c.deprel == "cop" and c.index > word.index for c in word.parent.children)
        set: {deprel: "nsubj:outer"}
      main_verb:
        when: word.upos == "AUX" and word.deprel not in ["aux", "auxpass", "cop"] and any(c.deprel in ["expl", "dobj"] for c in word.children)
        set: {upos: "VERB"}

      # Clauses
      run_on_clause:
        description: Of two clauses side by side, spaCy makes the first a complement of the second.
        when: >
          word.deprel == "ccomp" and word.index < word.parent.index
          and word.parent.lemma not in speech_verbs and word.parent.lemma not in clause_taking_verbs
          and not any(c.form in closing_quotes for c in word.parent.children)
        promote:
          parent_as: "parataxis"
          stay: word.deprel not in ["ccomp", "punct"]
      small_clause_subject:
        description: In "let him go", UD takes the subject of the bare verb for an object.
        when: >
          word.deprel == "nsubj" and word.parent.deprel == "ccomp" and word.parent.index > word.parent.parent.index
          and word.parent.xpos not in ["VBZ", "VBP", "VBD"]
          and not any(c.deprel in ["aux", "auxpass", "cop"] and c.xpos in ["VBZ", "VBP", "VBD", "MD"]
                      or c.deprel == "mark" and c.xpos != "TO" for c in word.parent.children)
          and word.parent.parent.upos == "VERB"
        set: {parent: word.parent.parent, deprel: "dobj", misc.Raised: "Yes"}
      small_clause:
        when: >
          word.deprel == "ccomp" and word.index > word.parent.index and any(c.misc.Raised == "Yes" for c in word.parent.children)
        set: {deprel: "xcomp"}
      vocative:
        when: >
          word.upos == "PROPN" and word.deprel in ["npadvmod", "appos", "intj", "dep"]
          and word.ner not in ["DATE", "TIME", "GPE", "LOC"] and word.lemma not in time_nouns and word.lemma not in calendar_months
          and (word.deprel != "appos" or word.parent.upos == "INTJ" or word.parent.lower == "you"
               or word.next.next.form in closing_quotes and word.previous.form == "," and word.parent.upos != "PROPN")
          and (word.previous.form == "," or word.next.form in [",", "!"])
        set:
          deprel: "vocative"
          parent:
            - {when: word.deprel == "appos" and word.parent.parent is not missing, value: word.parent.parent}
            - value: word.parent

      # Names: UD heads a person's name by its first word, and hangs titles from it.
      part_of_name:
        when: >
          word.deprel in ["compound", "nmod"] and word.upos == "PROPN" and word.parent.upos == "PROPN"
          and (word.parent.ner == "PER" or word.lower in male_names or word.lower in female_names or word is title)
          and (word.parent.ner not in ["ORG", "FAC", "GPE", "LOC", "EVENT", "LAW"] or word is title)
        set:
          deprel:
            - {when: word is title or word.lemma in person_nouns and word.ner != "PER", value: "nmod:desc"}
            - {when: word.ner != "PER" and word.parent.ner == "PER" and word.lower not in male_names and word.lower not in female_names, value: word.deprel}
            - value: "flat"
      name_in_one_level:
        when: word.deprel in ["flat", "nmod:desc", "compound"] and word.parent.deprel == "flat"
        set: {parent: word.parent.parent}
        repeat: true
      first_word_of_name:
        when: word.deprel == "flat"
        promote: {parent_as: "flat"}
      role_before_name:
        when: word.deprel in ["compound", "nmod"] and word.upos == "NOUN" and word.parent.ner == "PER" and word.index < word.parent.index and word.lemma in person_nouns
        set: {deprel: "nmod:desc"}
      day_of_month:
        when: word.deprel == "nummod" and word.parent.lower in calendar_months and word.form matches "[0-9]{1,2}"
        promote: {parent_as: "nmod:unmarked"}
      year_or_region:
        description: In "May 2010" and "Sydney, Australia" the second part is not another name for the first.
        when: >
          word.deprel in ["nummod", "appos", "npadvmod"] and word.index > word.parent.index
          and (word.form matches "[12][0-9]{3}" and word.parent.ner == "DATE"
               or word.ner == "GPE" and word.parent.ner in ["GPE", "LOC", "FAC", "ORG"]
               or word.Reflex == "Yes" and word.parent.upos in ["NOUN", "PROPN", "PRON"])
        set: {deprel: "nmod:unmarked"}

      # Labels
      relation:
        when: >
          lookup(clearnlp_relations, word.deprel) is not missing
          and (word.deprel != "nmod" or word.index < word.parent.index and not any(c.deprel == "case" for c in word.children))
        set: {deprel: "lookup(clearnlp_relations, word.deprel)"}
