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
  time_nouns: []
  unit_nouns: []
  speech_verbs: []
  weather_verbs: []

tables:
  demonyms: {}

ner: {PERSON: PER, PERS: PER, ORGANIZATION: ORG, LOCATION: LOC, GPE_LOC: GPE, GPE_ORG: GPE}

enrich:
  missing_lemma:
    when: word.lemma is missing and word is not empty
    set: {lemma: word.lower}

classes:
  function_word: word.upos in ["ADP", "AUX", "CCONJ", "DET", "PART", "PUNCT", "SCONJ"]
  title: word.lemma in titles or word.lemma in male_titles or word.lemma in female_titles
  speech_verb: word.lemma in speech_verbs
  subject: word.udeprel == "nsubj"

attributes:
  own_subject: first([c for c in word.children if c is subject])
  # A verb with no subject of its own shares that of the verb above it.
  clause_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - value: first(word.ancestors.own_subject)
