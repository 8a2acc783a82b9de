# What `rulecoref new` concludes from a treebank, in the terms of survey.yaml.
#
# A finding counts the words or mentions that pass `count`, `among` those that pass another test. It
# holds if they are a share of `at_least`, and number `fewest` (3 unless said). With `each`, it counts
# for each value, and holds if any value does: these are $values. `some` is a test that one use of a value
# has to pass, and `of_all` its least share of all. `marks` counts features instead.
# `given` and `unless` name earlier findings that have to hold, or not to.
# `says` and `otherwise` go in the report, with $share. `writes` adds text to sections of the draft,
# if the finding holds or says `always`.

# The feature that tells a form's readings apart, for each property.
told_by: {person: Person, number: Number, gender: Gender, animacy: Animacy, reflexive: Reflex, possessive: Poss}

findings:
  noun_features:
    among: word is common_noun
    marks: [Number, Gender, Animacy, Definite, Case, "Person[psor]"]
    at_least: 0.1
    says: Nouns mark $values.
    otherwise: Nouns mark neither number nor gender, so agreement will rule out few antecedents.
  pronoun_features:
    among: word is pronoun_word
    marks: [PronType, Person, Number, Gender, Animacy, Poss, Reflex]
    at_least: 0.02
    says: Pronouns mark $values.
    otherwise: Pronouns have no features, so you will have to fill in the pronoun table.
  verb_features:
    among: word.upos == "VERB" and word is not empty
    marks: [Person, Number, Gender]
    at_least: 0.1
    says: Verbs mark $values.
    otherwise: Verbs do not show who their subject is.

  # Some treebanks leave many subjects unattached, but "I" and "you" show whether the language needs one.
  keeps_pronouns:
    among: word is main_verb and word.finite_verb.Person in ["1", "2"]
    count: word is not lacking_subject
    at_least: 0.7
    fewest: 8
    says: "Subjects are not dropped: $share of verbs in the first or second person have one."
  drops_subjects:
    unless: [keeps_pronouns]
    among: word is main_verb and (word is lacking_subject or word.own_subject.mention is personal)
    count: word is lacking_subject
    at_least: 0.7
    says: "Subjects are dropped: $share of main clauses with no noun for a subject have no pronoun either."
    otherwise: Subjects are not dropped, or the verb does not show them.
    writes:
      enrich: |
        # A finite verb with no subject gets a zero pronoun. List exceptions under `impersonal_verbs`.
        dropped_subject: {enabled: true}

  has_zeros:
    given: [drops_subjects]
    among: word is subject
    count: word is empty
    at_least: 0.01
  lacks_zeros:
    given: [drops_subjects]
    unless: [has_zeros]
    says: The treebank has no zero pronouns, so they help to link but are written only with --scheme zeros.
    writes:
      mentions: |
        # Like the treebank, the output leaves zeros out. Set `enabled: false` to write them always.
        hide:
          zeros: {enabled: true, when: mention is zero}
      schemes: |
        zeros:
          description: Dropped subjects are written as mentions too.
          extends: default
          mentions:
            hide:
              zeros: {enabled: false}

  definite_suffix:
    among: word is common_noun
    count: word.Definite == "Def"
    at_least: 0.1
    says: "Definiteness is marked on the noun: $share are definite."
    writes: &has_articles
      classes: |
        # A noun that is not marked as definite does not point back.
        language_has_articles: true
  definite_article:
    unless: [definite_suffix]
    among: word is common_noun
    count: any(c.Definite == "Def" and c.udeprel in ["det", "case"] for c in word.children)
    at_least: 0.1
    says: "There is a definite article: $share of nouns have it."
    otherwise: No article is marked as definite.
  usual_determiners:
    unless: [definite_suffix]
    among: word is common_noun
    count: any(c.udeprel == "det" or c.udeprel == "case" and c.Definite is not missing for c in word.children)
    at_least: 0.5
    says: Most nouns have a determiner ($share), so a bare one does not point back.
    writes: *has_articles
  bare_nouns:
    unless: [definite_suffix, usual_determiners]
    says: Most nouns are bare, so a bare one may point back.
    writes:
      classes: |
        # Most nouns have no article, so a bare one may point back.
        language_has_articles: false

  unmarked_articles:
    among: word.udeprel == "det" and word.PronType is missing and word.Definite is missing
    count: word.parent.udeprel == "obj" or word.parent.mention is predicate
    each: word.lemma
    at_least: 0.35
    of_all: 0.04
    fewest: 20
    says: A common determiner that favours objects and predicates is taken for the indefinite article.
    writes:
      lists: |
        # Determiners that bring in something new.
        indefinite_determiners: $values

  unmarked_possessives:
    among: word is adnominal_pronoun
    count: word.Poss is missing
    at_least: 0.5
    says: Possessives are known by their relation, not by a feature.
    writes:
      enrich: |
        possessive_by_relation:
          when: word.upos in ["PRON", "DET"] and word.deprel in ["nmod:poss", "det:poss"]
          set: {Poss: "Yes"}
  marked_reflexive_possessives:
    among: word is adnominal_pronoun
    count: word.Reflex == "Yes"
    at_least: 0.05
    says: There is a reflexive possessive.
    writes:
      classes: &has_reflexive_possessives |
        # Any other possessive then avoids the subject of its clause.
        language_has_reflexive_possessives: true
  reflexive_possessives:
    unless: [marked_reflexive_possessives]
    among: word is adnominal_pronoun and word.Person agrees with "3"
    count: word.parent is not subject
    each: word.lemma
    at_least: 0.96
    fewest: 30
    says: A possessive that is never part of the subject is taken for a reflexive.
    writes:
      classes: *has_reflexive_possessives
      lists: |
        # Possessives that stand for the subject of their clause.
        reflexive_possessives: $values
      enrich: |
        reflexive_possessive:
          when: word.lemma in reflexive_possessives and word.upos in ["PRON", "DET"]
          set: {Reflex: "Yes", Poss: "Yes"}
  no_reflexive_possessives:
    unless: [marked_reflexive_possessives, reflexive_possessives]
    writes:
      classes: |
        # No possessive is kept for the subject, so any may stand for it.
        language_has_reflexive_possessives: false
  ambiguous_possessives:
    given: [no_reflexive_possessives]
    among: mention is possessive and mention is not participant and mention is not zero
    count: mention.gender is missing
    at_least: 0.8
    fewest: 10
    says: Possessives do not show the gender of their owner.
    writes:
      relations: |
        # Agreement cannot find the owner, nor can the learner judge this by it.
        owner_above:
          description: A possessive in the subject of a clause stands for the subject of the clause above.
          when: >
            anaphor is possessive and anaphor is third_person_pronoun and anaphor is not zero
            and anaphor.head.parent is subject and antecedent == anaphor.head.parent.parent.parent.clause_subject.phrase
            and anaphor agrees with antecedent and (antecedent is not pronoun or antecedent is personal)
          trust: true
      pronoun_resolution: |
        # With so little agreement, these two would teach the learner to tie one possessive to another, and to no noun.
        preferences:
          earlier_pronoun: {enabled: false}
          parallel_role: {enabled: false}
  reflexives:
    among: word is pronoun_word and word.Person == "3"
    count: >
      word.Reflex is missing and word.Gender is missing and word.udeprel in ["obj", "iobj", "expl"]
      and (word.Number is missing or word.udeprel == "expl") and word.parent.finite_verb.Person agrees with "3"
    each: word.lower
    at_least: 0.9
    fewest: 10
    says: A third-person object that shows no gender or number is taken for a reflexive.
    writes:
      lists: |
        # Forms that stand for the subject, although the treebank does not say so.
        reflexive_forms: $values
      enrich: |
        reflexive_form:
          when: word.lower in reflexive_forms and word.upos == "PRON"
          set: {Reflex: "Yes"}
  pronoun_types:
    among: word is pronoun_word and word.Person == "3"
    count: word.PronType is not missing
    at_least: 0.7
  generic_pronouns:
    given: [pronoun_types]
    among: word is pronoun_word and word.Person == "3"
    count: word.PronType is missing and word is subject
    each: word.lower
    at_least: 0.9
    fewest: 10
    says: A subject pronoun that is never marked as personal is taken for a generic one.
    writes:
      lists: |
        # Forms like "one", which have no antecedent.
        generic_pronouns: $values
      classes: |
        personal: inherited and mention.head.lower not in generic_pronouns

  unmarked_pronouns:
    among: word is pronoun_word
    count: word.Person is missing and word.PronType is missing
    at_least: 0.85
    says: Until the table has them, pronouns are linked by their lemma and their place.
    writes:
      classes: |
        unmarked_pronoun_form: inherited and mention.head.lower not in vague_pronouns
      relations: |
        # These stand in for agreement. They leave alone any pronoun that you add to the table.
        named_subject:
          description: A subject pronoun with no features goes on with a name that was the subject just before.
          when: >
            anaphor is unmarked_pronoun_form and anaphor.head is subject and anaphor.quote is missing
            and antecedent is named and antecedent.head is subject and sentence_distance <= 1
          trust: true
        subject_of_clause_above:
          description: A subject pronoun with no features stands for the noun that is the subject of the clause above.
          when: >
            anaphor is unmarked_pronoun_form and anaphor.head is subject and anaphor.head.parent.udeprel in ["ccomp", "advcl"]
            and antecedent == anaphor.head.parent.parent.clause_subject.phrase and antecedent is not pronoun
            and anaphor.speaker == antecedent.speaker
          trust: true
  unmarked_reflexives:
    given: [unmarked_pronouns]
    among: word is can_be_pronoun and word is not empty
    count: word is not subject and word.parent is not subject
    each: word.lemma
    some: word.udeprel in ["expl", "det"] or word.udeprel == "nmod" and word is not has_adposition
    at_least: 0.97
    fewest: 30
    says: A possessive or expletive that is never the subject, nor part of it, is taken for a reflexive.
    writes:
      lists: |
        # Pronouns that stand for the subject of their clause.
        subject_bound_pronouns: $values
      enrich: |
        subject_bound_pronoun:
          when: word is can_be_pronoun and word.lemma in subject_bound_pronouns and word is not empty
          set: {Reflex: "Yes", Person: "3"}
        subject_bound_possessive:
          when: word.Reflex == "Yes" and word.udeprel in ["det", "nmod"] and word is not has_adposition
          set: {Poss: "Yes"}
  vague_pronouns:
    given: [unmarked_pronouns]
    always: true
    among: word is can_be_pronoun and word.deprel not in ["nmod:poss", "det:poss"]
    count: word.udeprel in ["expl", "det"] or word is opening_relative_clause
    each: word.lower
    some: word is pronoun_word
    at_least: 0.35
    writes:
      lists: |
        # Pronouns that seldom stand for one thing twice: any here are often expletives, determiners or relatives.
        vague_pronouns: $values

  owned_agreement:
    among: word is adnominal_pronoun and word is pronoun_word and word.Gender is not missing and word.parent.Gender is not missing
    count: word.Gender == word.parent.Gender
    at_least: 0.85
    fewest: 10
    says: Possessive pronouns agree with the thing owned ($share), not with the owner.
    writes:
      classes: |
        # The gender and number of a possessive are those of the thing owned.
        agrees_with_owned: inherited or mention.head.Poss == "Yes" or mention.head.deprel in ["nmod:poss", "det:poss"]
  natural_gender:
    among: word is pronoun_word and word.Person == "3" and word.Gender in ["Masc", "Fem"]
    count: word.Animacy == "Hum"
    at_least: 0.5
    says: The masculine and feminine pronouns are for people.
    writes:
      classes: |
        # Pronouns for people follow their sex, not the gender of the noun.
        natural_gender: true

  topics:
    among: word.udeprel in ["nsubj", "dislocated"]
    count: word.udeprel == "dislocated"
    at_least: 0.2
    says: "Topics often stand in place of subjects: $share of the two are `dislocated`."
    writes:
      classes: |
        # A topic counts as the subject of its clause.
        subject: inherited or word.udeprel == "dislocated"
  loose_relatives:
    among: mention is relative and mention.number is not missing
    count: mention.head.relative_clause.parent.mention is missing
    at_least: 0.5
    fewest: 10
    says: $share of relative pronouns are in a clause that does not hang from a noun.
    writes:
      relations: |
        # The trees do not say which noun a relative pronoun stands for, but it does stand for one.
        loose_relative: {trust: true}

  missing_lemmas:
    among: word.upos in ["NOUN", "PROPN"] and word is not empty
    count: word.lemma is missing
    at_least: 0.02
    says: $share of nouns and names have no lemma, so their form stands for it.
  apostrophe_endings:
    among: word.upos == "PROPN"
    count: word.form matches "\w{3,}['’]\w+" and (word.lemma is missing or word.lemma matches ".+['’].+")
    at_least: 0.01
    says: Names take endings after an apostrophe, and some lemmas keep them.
    writes:
      enrich: |
        name_without_ending:
          when: word.upos == "PROPN" and word.lemma matches "\w{3,}['’]\w+"
          set:
            lemma: replace(word.lemma, "['’].*", "")
  segmented_lemmas:
    among: word is common_noun
    count: word is segmented
    at_least: 0.2
    says: "Lemmas are compounds: $share of nouns have several parts, joined by +."
  adverbial_nouns:
    given: [segmented_lemmas]
    among: word is segmented and word.xpos matches ".+[+].+"
    count: word.upos == "NOUN"
    each: word.leading_tags
    some: word.upos == "ADV"
    at_least: 0.4
    says: Some nouns are tagged as adverbs or conjunctions, after their endings.
    writes:
      lists: |
        # The XPOS of a noun, less that of its ending.
        noun_tags: $values
      enrich: |
        noun_with_ending:
          when: >
            word.upos in ["ADV", "CCONJ"] and word.xpos matches ".+[+].+"
            and replace(word.xpos, "[+][^+]*$$", "") in noun_tags
          set: {upos: "NOUN"}
  adverbial_names:
    given: [adverbial_nouns]
    among: word is segmented and word.xpos matches ".+[+].+"
    count: word.upos == "PROPN"
    each: word.leading_tags
    some: word.upos == "ADV"
    at_least: 0.4
    writes:
      lists: |
        # The XPOS of a name, less that of its ending.
        name_tags: $values
      enrich: |
        name_with_ending:
          when: >
            word.upos in ["ADV", "CCONJ"] and word.xpos matches ".+[+].+"
            and replace(word.xpos, "[+][^+]*$$", "") in name_tags
          set: {upos: "PROPN"}
  endings:
    given: [segmented_lemmas]
    among: word.upos in ["NOUN", "PROPN", "PRON", "ADV"]
    count: word is segmented
    each: word.last_segment
    of_all: 0.003
    says: The commonest last parts are taken for endings, and cut off.
    writes:
      lists: |
        # Last parts of lemmas that are cut off. Take out any that is a noun.
        endings: $values
      enrich: |
        lemma_without_endings:
          when: >
            word.upos in ["NOUN", "PROPN", "PRON"] and word.lemma matches ".+[+].+"
            and replace(word.lemma, "^.*[+]", "") in endings
          set:
            lemma: replace(word.lemma, "[+][^+]*$$", "")
            xpos: replace(word.xpos, "[+][^+]*$$", "")
          repeat: true

  guillemets_inward:
    among: word.form == "»"
    count: word.position < word.parent.position
    at_least: 0.7
    says: Quotations are written »like this«.
    writes:
      quotations.marks: |
        - [», «]
  closing_marks_open:
    among: word.form == "”"
    count: word.position < word.parent.position and word.next.upos != "PUNCT" and word.previous.upos not in ["NOUN", "PROPN", "VERB"]
    at_least: 0.25
    says: Quotations are written ”like this”.
    writes:
      quotations.marks: |
        - [”, ”]

  speech_verbs:
    always: true
    among: word.upos == "VERB"
    count: >
      any(c.udeprel in ["ccomp", "parataxis"] and any(p.form in quotation_marks for p in c.children) for c in word.children)
      or word.udeprel == "parataxis" and word.own_subject.position > word.position
    each: word.lemma
    at_least: 0.15
    fewest: 2
    writes:
      lists: |
        # Verbs of saying. Any here report quotations in the treebank.
        speech_verbs: $values
  person_nouns:
    always: true
    among: word is common_noun
    count: >
      any(c.udeprel in ["appos", "flat"] and c is full_name for c in word.children)
      or word.udeprel in ["appos", "nmod"] and word is not has_adposition and word.parent is full_name
    each: word.lemma
    at_least: 0.15
    fewest: 2
    writes:
      lists: |
        # Nouns for people: "the minister" can stand for a name. Any here come with full names in the treebank.
        person_nouns: $values
  unit_nouns:
    always: true
    among: word is common_noun
    count: any(c.udeprel == "nummod" for c in word.children)
    each: word.lemma
    at_least: 0.5
    writes:
      lists: |
        # Measures, which seldom point back. Any here mostly have a number in the treebank.
        unit_nouns: $values
