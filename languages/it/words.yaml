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
  country_nouns: [paese, nazione]
  city_nouns: [città, capitale, capoluogo]
  sole_kin: [padre, madre, marito, moglie, fidanzato, fidanzata]
  epicene_nouns: [persona, vittima, guida, stella, ministro, presidente]
  agent_suffixes: [ista, atore, atrice, itore, itrice, ologo, ologa]
  dative_clitics: [gli, le, glie]
  neuter_objects: [lo, "l'", "l’"]
  indefinite_determiners:
    [un, uno, una, "un'", "un’", ogni, ciascun, ciascuna, qualche, qualsiasi, nessun, nessuna, alcuni, alcune, molti, molte]
  demonstrative_determiners: [questo, questa, questi, queste, "quest'", quel, quella, quei, quelle, "quell'", tale, tali]
  impersonal_verbs: [bisognare, occorrere]

tables:
  demonyms: {file: lists/demonyms.tsv}
  synonyms: {file: lists/synonyms.tsv}

classes:
  language_has_reflexive_possessives: false
  language_has_articles: true
