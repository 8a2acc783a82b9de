# Word lists, and the base pack's switches.
lists:
  animal_nouns: {file: lists/animal_nouns.txt}
  cities: {file: lists/cities.txt}
  countries: {file: lists/countries.txt}
  female_names: {file: lists/female_names.txt}
  female_nouns: {file: lists/female_nouns.txt}
  female_titles: {file: lists/female_titles.txt}
  group_nouns: {file: lists/group_nouns.txt}
  human_verbs: {file: lists/human_verbs.txt}
  male_names: {file: lists/male_names.txt}
  male_nouns: {file: lists/male_nouns.txt}
  male_titles: {file: lists/male_titles.txt}
  organisation_nouns: {file: lists/organisation_nouns.txt}
  organisation_words: {file: lists/organisation_words.txt}
  person_nouns: {file: lists/person_nouns.txt}
  personal_belongings: {file: lists/personal_belongings.txt}
  place_nouns: {file: lists/place_nouns.txt}
  speech_verbs: {file: lists/speech_verbs.txt}
  time_nouns: {file: lists/time_nouns.txt}
  titles: {file: lists/titles.txt}
  unit_nouns: {file: lists/unit_nouns.txt}
  weather_verbs: {file: lists/weather_verbs.txt}
  country_nouns: [país, nación]
  city_nouns: [ciudad, capital, localidad, municipio]
  demonstrative_determiners: [dicho, dicha, dichos, dichas, tal, tales]
  neuter_objects: [lo]
  indefinite_determiners: [cada, cualquier]
  sole_kin: [padre, madre, marido, mujer, esposo, esposa, novio, novia]
  epicene_nouns: [persona, víctima, estrella, figura]
  agent_suffixes: [ista, ador, adora, edor, edora, idor, idora, ólogo, óloga]
  impersonal_verbs: [haber]

tables:
  demonyms: {file: lists/demonyms.tsv}
  synonyms: {file: lists/synonyms.tsv}

classes:
  language_has_reflexive_possessives: false
  language_has_articles: true
