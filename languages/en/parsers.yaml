# spaCy's English models give ClearNLP trees. These rules rebuild them into UD, and repair common errors.
tables:
  clearnlp_relations:
    {acomp: xcomp, agent: "obl:agent", attr: xcomp, auxpass: "aux:pass", csubjpass: "csubj:pass", dative: iobj,
     dobj: obj, intj: discourse, meta: dep, neg: advmod, npadvmod: "obl:unmarked", nsubjpass: "nsubj:pass",
     oprd: xcomp, pcomp: fixed, pobj: obl, poss: "nmod:poss", preconj: "cc:preconj", predet: "det:predet",
     prep: obl, prt: "compound:prt", quantmod: advmod, raised: obj,
     relcl: "acl:relcl", nmod: compound}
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
  extraposing_predicates:
    [hard, easy, difficult, important, necessary, possible, impossible, good, nice, clear, obvious, true, safe,
     wise, fair, wrong, right, common, rare, essential, vital, useful, strange, odd, unclear, likely, unlikely,
     pity, shame, wonder, pleasure, mistake, relief, honour, honor, miracle, surprise]
  clause_taking_verbs:
    [think, know, believe, guess, mean, suppose, hope, feel, seem, appear, find, show, see, realize, realise,
     remember, wonder, imagine, understand, hear, read, bet, expect, assume, fear, suspect, reckon, decide]
  closing_quotes: ['"', ”, ’, "'"]

classes:
  first_name_word: (word.lower in male_names or word.lower in female_names) and word.lower not in months
  # The last word of the name of something that is not a person.
  ends_other_name: >
    word.lower in organisation_words or word.lower in organisation_nouns or word.lower in place_nouns
    or word.lower in facility_nouns or word.lower in event_nouns or word.lower in work_nouns
    or word.lower in countries or word.lower in states or word.lower in cities or word.Number == "Plur"

parsers:
  spacy:
    enrich:
      # Tags
      mistagged_name:
        description: A capitalised word inside a person's name, or a listed first name, is a proper noun.
        when: >
          word.upos not in ["PROPN", "PRON", "DET", "ADP", "PUNCT"]
          and (word.ner == "PER" and word.deprel not in ["root", "aux", "amod"]
               or word is first_name_word
                  and (word.index > 1 and word.previous.upos != "PUNCT" and word.deprel not in ["amod", "compound"]
                       or word.next.xpos in ["VBD", "VBZ"] or word.next.ner == "PER"
                       or word.next.form == "," and word.previous.upos == "PUNCT"))
          and word.form matches "[A-Z][a-z].*"
        set: {upos: "PROPN", xpos: "NNP", lemma: word.form, Number: "Sing"}
      mistagged_pronoun:
        when: word.lower in ["hers", "theirs", "ours", "yours"]
        set: {upos: "PRON", PronType: "Prs"}
      verb_taken_for_noun:
        description: '"Ann Lee sells hats." is a sentence, not a compound.'
        when: >
          word.xpos == "NNS" and word.previous.upos == "PROPN" and word.form == word.lower
          and word.deprel == "compound" and word.parent.deprel == "root" and word.parent.upos == "NOUN"
          and last(word.parent.children).form == "."
        promote: {parent_as: "dobj"}
        set: {upos: "VERB", xpos: "VBZ", Number: "Sing", Person: "3", VerbForm: "Fin"}
      last_verb_taken_for_noun:
        when: >
          word.xpos == "NNS" and word.deprel == "root" and word.previous.ner == "PER"
          and word.previous.deprel == "compound"
          and word.form == word.lower and last(word.children).form == "."
        set: {upos: "VERB", xpos: "VBZ", Number: "Sing", Person: "3", VerbForm: "Fin"}
      verb_taken_for_adjective:
        description: '"Ann, a nurse, married Bo." has a verb, though the tree has only nouns.'
        when: >
          word.deprel == "amod" and word.xpos in ["VBN", "VBD"] and word.previous.form == ","
          and word.root.upos in ["PROPN", "NOUN"] and word.root.index < word.index and word.parent.upos == "PROPN"
        promote: {parent_as: "dobj", stay: word.index > word.parent.index or word.upos == "PROPN"}
        set: {deprel: "acl"}
      verb_taken_for_participle:
        when: >
          word.deprel == "acl" and word.xpos in ["VBN", "VBD"] and word.previous.form == ","
          and word.root.upos in ["PROPN", "NOUN"] and any(c.deprel == "dobj" for c in word.children)
        set: {parent: word.root, deprel: "main", xpos: "VBD", VerbForm: "Fin"}
      verb_as_root:
        when: word.deprel == "main"
        promote: {parent_as: "nsubj", stay: word.form != "."}
      first_of_a_list:
        description: '"Tom, Dick and Harry left" does not address Tom.'
        when: >
          word.deprel == "nsubj" and word.previous.form == "," and word.upos == "PROPN"
          and word.previous.previous.upos == "PROPN" and word.previous.previous.deprel == "npadvmod"
          and word.previous.previous.ner != "DATE" and any(c.deprel == "conj" for c in word.children)
        set: {parent: word.previous.previous, deprel: "conj"}
      comma_in_a_list:
        when: word.form == "," and word.next.deprel == "conj"
        set: {parent: word.next}
      name_as_object:
        description: A name straight after a verb is no adverb.
        when: >
          word.upos == "PROPN" and word.deprel == "advmod" and word.previous == word.parent
          and word.parent.upos == "VERB"
        set: {deprel: "dobj"}
      name_as_subject:
        description: A name before a finite verb that has no subject is its subject.
        when: >
          word.upos == "PROPN" and word.parent.xpos in ["VBD", "VBZ", "VBP"] and word.index < word.parent.index
          and word.deprel in ["compound", "nmod", "npadvmod", "advmod", "aux", "intj", "dep", "amod"]
          and not any(c.deprel in ["nsubj", "nsubjpass", "expl"] for c in word.parent.children)
        set: {deprel: "nsubj"}
      closed_class:
        when: word.upos in ["PRON", "DET"] and lookup(closed_class_features, word.lower) is not missing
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
        when: word.lower in ["not", "n't", "n’t"]
        set:
          {Polarity: "Neg", lemma: "not", upos: "PART",
           deprel: [{when: word.deprel != "root", value: "neg"}, value: "root"]}
      clitic_auxiliary:
        when: word.xpos in ["VBZ", "VBP"] and word.lower in ["’s", "’re", "’m", "'s"]
        set: {lemma: "be"}

      # Subjects and objects
      sole_object:
        description: In "she called Tom", nobody is being named Tom.
        when: >
          word.deprel in ["oprd", "dative"] and word.upos in ["PROPN", "PRON"] and word.parent.xpos != "VBN"
          and not any(c.deprel in ["dobj", "ccomp", "nsubjpass"] for c in word.parent.children)
        set: {deprel: "dobj"}
      subject_after_verb_of_speech:
        description: In '"Go," said Ann', the word after the verb is its subject.
        when: >
          word.deprel in ["dobj", "npadvmod", "attr", "oprd", "appos", "dep"]
          and word.upos in ["PROPN", "NOUN", "PRON"]
          and word.parent.xpos in ["VBD", "VBZ", "VBN"] and word.parent.lemma in speech_verbs
          and word.parent.previous.form in closing_quotes
          and not any(c.deprel == "nsubj" and c.index > word.parent.index for c in word.parent.children)
        set: {deprel: "nsubj"}
      name_that_opens_speech:
        description: In '"Bo, I am late," said Ann', Bo is no second subject.
        when: >
          word.deprel == "nsubj" and word.upos == "PROPN" and word.next.form == ","
          and any(c.deprel == "nsubj" and c.index > word.index for c in word.parent.children)
        set: {deprel: "vocative"}
      clause_after_that_name:
        when: word.parent.deprel == "vocative" and word.upos in ["VERB", "AUX"]
        set: {parent: word.parent.parent, deprel: "ccomp"}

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
            - when: >
                any(c.deprel == "pcomp" and c.upos in ["VERB", "AUX"] for c in word.children)
                and word.parent.upos in ["NOUN", "PROPN"]
              value: "acl"
            - when: any(c.deprel == "pcomp" and c.upos in ["VERB", "AUX"] for c in word.children)
              value: "advcl"
            - {when: 'word.parent.upos in ["NOUN", "PROPN", "PRON", "NUM", "DET", "SYM"]', value: "nmod"}
            - {when: word.parent.upos == "ADP" and word.parent.next == word, value: "pobj"}
            - value: "obl"
      object_of_preposition:
        when: >
          word.deprel == "pobj" and word.parent.upos not in ["NOUN", "PROPN", "PUNCT"]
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
      clause_under_predicate:
        when: >
          word.parent.lemma in extraposing_predicates and word.parent.deprel in ["acomp", "attr"]
          and word.deprel in ["xcomp", "ccomp", "advcl", "acl", "relcl"]
          and any(c.lower == "it" and c.deprel == "nsubj" for c in word.parent.parent.children)
        set: {parent: word.parent.parent, deprel: "csubj"}
      extraposed_clause:
        description: In "it is hard to say", the clause is the subject.
        when: >
          word.deprel in ["ccomp", "xcomp", "advcl"] and word.index > word.parent.index
          and any(c.lower == "it" and c.deprel in ["nsubj", "nsubjpass"] for c in word.parent.children)
          and (word.parent.lemma == "be" and any(c.deprel in ["acomp", "attr"] for c in word.parent.children)
               and (word.deprel != "advcl" or any(c.lower == "for" and c.deprel == "mark" for c in word.children))
               or word.deprel != "ccomp" and word.parent.lemma == "take" and any(c.xpos == "TO" for c in word.children)
               or word.deprel == "ccomp" and (word.parent.lemma in extraposing_verbs
                    or any(c.deprel == "nsubjpass" for c in word.parent.children)))
        set: {deprel: "csubj"}
      expletive_it:
        when: >
          word.lower == "it" and word.deprel in ["nsubj", "nsubjpass"]
          and any(c.deprel == "csubj"
                  or c.deprel == "attr" and c.upos in ["PROPN", "PRON"]
                     and any(r.deprel == "relcl" and r.index > c.index and r.previous.form != "," for r in c.children)
                  for c in word.parent.children)
        set: {deprel: "expl"}
      cleft_clause:
        when: >
          word.deprel == "relcl" and word.parent.deprel == "attr"
          and any(c.deprel == "expl" and c.lower == "it" for c in word.parent.parent.children)
        set: {deprel: "advcl:relcl"}
      predicate:
        when: >
          word.parent.lemma == "be"
          and (word.deprel in ["attr", "acomp"]
               or word.index > word.parent.index and (word.deprel == "obl"
                    or word.deprel == "advmod" and word.lower in ["here", "there"])
                  and not any(c.deprel in ["attr", "acomp", "expl", "ccomp", "xcomp"] for c in word.parent.children))
        promote: {parent_as: "cop"}
      clause_as_predicate:
        when: >
          word.deprel in ["ccomp", "xcomp"] and word.parent.lemma == "be" and word.index > word.parent.index
          and not any(c.deprel == "expl" for c in word.parent.children)
        promote:
          parent_as:
            - {when: word.xpos == "VBG" and word.previous == word.parent, value: "aux"}
            - value: "cop"
      outer_subject:
        when: >
          word.deprel == "nsubj" and word.parent.upos == "VERB"
          and any(c.deprel == "cop" and c.index > word.index for c in word.parent.children)
        set: {deprel: "nsubj:outer"}
      main_verb:
        when: >
          word.upos == "AUX" and word.deprel not in ["aux", "auxpass", "cop"]
          and any(c.deprel in ["expl", "dobj"] for c in word.children)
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
        set: {parent: word.parent.parent, deprel: "raised"}
      small_clause:
        when: >
          word.deprel == "ccomp" and word.index > word.parent.index
          and any(c.deprel == "raised" for c in word.parent.children)
        set: {deprel: "xcomp"}
      vocative:
        when: >
          word.upos == "PROPN" and word.deprel in ["npadvmod", "advmod", "appos", "intj", "dep", "oprd"]
          and word.ner not in ["DATE", "TIME", "GPE", "LOC"] and word.lemma not in time_nouns
          and word.lower not in months
          and (word.deprel != "appos" or word.parent.upos == "INTJ" or word.parent.lower == "you"
               or word.next.next.form in closing_quotes and word.previous.form == "," and word.parent.upos != "PROPN")
          and (word.previous.form == "," or first(word.children).previous.form == ","
               or word.deprel != "oprd" and word.next.form in [",", "!"])
        set:
          deprel: "vocative"
          parent:
            - {when: word.deprel == "appos" and word.parent.parent is not missing, value: word.parent.parent}
            - value: word.parent

      # Names: UD heads a person's name by its first word, and hangs titles from it.
      person:
        description: The tagger takes many people for organisations or places.
        when: >
          word.upos == "PROPN" and word.ner != "PER" and word.deprel != "compound"
          and word is not ends_other_name
          and any(c.deprel == "compound" and (c is first_name_word or c is any_title) for c in word.children)
          and not any(c.deprel == "det" for c in word.children)
        set: {ner: "PER"}
      doubtful_entity:
        description: The label of a bare, unlisted word is a guess, so the pack's own rules decide.
        when: >
          word.upos == "PROPN" and word.ner not in ["PER", "DATE"] and word.ner is not missing
          and word.deprel != "compound"
          and word is not ends_other_name and word.lower not in organisations and word.lower not in places
          and not any(c.deprel in ["det", "compound"]
               or c.deprel == "case" and c.lower in ["in", "at", "near"] for c in word.children)
          and word.form matches "[A-Z][a-z]+([A-Z][a-z]+)?"
        set: {ner: "O"}
      part_of_name:
        when: >
          word.deprel in ["compound", "nmod"] and word.upos in ["PROPN", "NOUN"] and word.parent.upos == "PROPN"
          and word.index < word.parent.index
          and (word.parent.ner == "PER" or word.parent.deprel == "compound" and word.parent.parent.ner == "PER"
               or word.parent.ner is missing and word is first_name_word)
        set:
          deprel:
            - when: >
                word is any_title or word.lemma in person_nouns and (word.ner != "PER" or word.upos == "NOUN")
                and word is not first_name_word
              value: "nmod:desc"
            - when: >
                word.upos == "NOUN" or word.parent.deprel == "compound" and word.parent.lemma in person_nouns
                and word.parent.ner != "PER"
                or word.ner != "PER" and word is not first_name_word and word.next.misc.ner starts with "B-"
              value: word.deprel
            - value: "flat"
      name_in_one_level:
        when: word.deprel in ["flat", "nmod:desc", "compound"] and word.parent.deprel == "flat"
        set: {parent: word.parent.parent}
        repeat: true
      first_word_of_name:
        when: word.deprel == "flat"
        promote: {parent_as: "flat"}
        set: {ner: "PER"}
      partner_in_firm:
        description: '"Lee & Sons" is one name.'
        when: word.deprel == "conj" and word.previous.form == "&" and word.upos == "PROPN"
        set: {deprel: "flat"}
      day_of_month:
        when: word.deprel == "nummod" and word.parent.lower in months and word.form matches "[0-9]{1,2}"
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
          and (word.deprel != "nmod" or word.index < word.parent.index
               and not any(c.deprel == "case" for c in word.children))
        set: {deprel: "lookup(clearnlp_relations, word.deprel)"}
