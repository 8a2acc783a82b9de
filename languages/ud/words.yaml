# Word lists that a language's pack fills in, and tests of single words.
lists:
  male_names: []
  female_names: []
  male_titles: []
  female_titles: []
  titles: []
  male_nouns: []
  female_nouns: []
  person_nouns: []
  group_nouns: []
  organisation_nouns: []
  organisation_words: []
  place_nouns: []
  countries: []
  cities: []
  # Nouns that can stand for any of the `countries`, and of the `cities`.
  country_nouns: []
  city_nouns: []
  time_nouns: []
  unit_nouns: []
  speech_verbs: []
  weather_verbs: []

tables:
  # A pack adds its own. This one serves the example of `demonym`.
  demonyms: {dane: denmark}

ner: {PERSON: PER, PERS: PER, ORGANIZATION: ORG, LOCATION: LOC, GPE_LOC: GPE, GPE_ORG: GPE}

enrich:
  missing_lemma:
    when: word.lemma is missing and word is not empty
    set: {lemma: word.lower}

classes:
  function_word: word.upos in ["ADP", "AUX", "CCONJ", "DET", "PART", "PUNCT", "SCONJ"]
  noun_like: word.upos in ["NOUN", "PROPN", "PRON"]
  title: word.lemma in titles or word.lemma in male_titles or word.lemma in female_titles
  speech_verb: word.lemma in speech_verbs
  subject: word.udeprel == "nsubj"
  # Older treebanks call a verb's oblique `nmod`.
  argument: >
    word.udeprel in ["nsubj", "obj", "iobj", "obl"] or word.udeprel == "nmod" and word.parent.upos == "VERB"
  has_adposition: any(c.udeprel == "case" for c in word.children)
  finite: word.VerbForm == "Fin" or word.VerbForm is missing and word.Mood is not missing
  # A name that makes one mention with the noun before it: "the poet Byron".
  close_name: >
    word.upos == "PROPN" and word.udeprel in ["appos", "flat"] and word.position > word.parent.position
    and (word.udeprel == "flat" and word.parent.upos == "NOUN"
         or word.udeprel == "appos" and word.parent.upos in ["NOUN", "PROPN"] and word is not set_off)
  # After a comma or bracket, or with an article of its own.
  set_off: >
    word.previous.form in [",", "(", ":", ";", "–", "—", "،", "，"]
    or any(c.udeprel == "det" or c.form in [",", "("] and c.position < word.position for c in word.children)

attributes:
  # The lemma as it is compared, without the marks that some treebanks put in compounds.
  # Where the tag is joined in the same way and ends in a particle, as in Korean, the particle goes.
  stem:
    - when: word.xpos matches ".+[+][jJ][^+]*"
      value: replace(word.lemma, "[+][^+]*$|[+]", "")
    - value: replace(lower(word.lemma), "(?<=.)[+#|_=](?=.)", "")
  own_subject: first([c for c in word.children if c is subject])
  # A verb with no subject of its own shares that of the verb above it.
  clause_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - value: first(word.ancestors.own_subject)
  # The word of a clause that agrees with its subject.
  finite_verb:
    - {when: word is finite, value: word}
    - value: first([c for c in word.children if c.udeprel in ["aux", "cop"] and c is finite])
  relative_clause: first([w for w in word.ancestors if w.udeprel == "acl"])
