# What `rulecoref new` concludes from a treebank, in the terms of survey.yaml.
#
# A finding counts the words or mentions that pass `count`, `among` those that pass another test. It
# holds if they are a share of `at_least`, and number `fewest` (3 unless said). With `each`, it counts
# for each value, and holds if any value does: these are $values. `given` and `unless` name earlier findings.
# `says` and `otherwise` go in the report, with $share. `writes` adds text to sections of the draft.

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

  drops_subjects:
    among: word is main_verb and word.finite_verb.Mood != "Imp"
    count: word is subjectless and word is not impersonal or word.own_subject is empty
    at_least: 0.15
    says: "Subjects are dropped: $share of main clauses have none."
    otherwise: Subjects are not dropped, or the verb does not show them.
    writes:
      enrich: |
        # A finite verb with no subject gets a zero pronoun. List exceptions under `impersonal_verbs`.
        dropped_subject: {enabled: true}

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
    writes: *has_articles
  frequent_determiners:
    unless: [definite_suffix, definite_article]
    among: word is common_noun
    count: any(c.udeprel == "det" for c in word.children)
    at_least: 0.35
    says: "There seem to be articles, although none is marked as definite: $share of nouns have a determiner."
    writes: *has_articles
  no_articles:
    unless: [definite_suffix, definite_article, frequent_determiners]
    says: There is no definite article, so a bare noun may point back.
    writes:
      classes: |
        # With no article to mark it as known, a bare noun may point back.
        language_has_articles: false

  owned_agreement:
    among: word is adnominal_pronoun and word.Gender is not missing and word.parent.Gender is not missing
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
    among: word.upos == "VERB"
    count: >
      any(c.udeprel in ["ccomp", "parataxis"] and any(p.form in quotation_marks for p in c.children) for c in word.children)
      or word.udeprel == "parataxis" and word.own_subject.position > word.position
    each: word.lemma
    at_least: 0.15
    fewest: 2
    writes:
      lists: |
        # Verbs that report quotations in the treebank. Take out any that is not a verb of saying.
        speech_verbs: $values
