# Word lists.
lists:
  country_nouns: [země, stát]
  city_nouns: [město, metropole]
  cities: {file: lists/cities.txt}
  countries: {file: lists/countries.txt}
  female_names: {file: lists/female_names.txt}
  female_nouns: {file: lists/female_nouns.txt}
  female_titles: {file: lists/female_titles.txt}
  group_nouns: {file: lists/group_nouns.txt}
  male_names: {file: lists/male_names.txt}
  male_nouns: {file: lists/male_nouns.txt}
  male_titles: {file: lists/male_titles.txt}
  organisation_nouns: {file: lists/organisation_nouns.txt}
  organisation_words: {file: lists/organisation_words.txt}
  person_nouns: {file: lists/person_nouns.txt}
  place_nouns: {file: lists/place_nouns.txt}
  speech_verbs: {file: lists/speech_verbs.txt}
  time_nouns: {file: lists/time_nouns.txt}
  titles: {file: lists/titles.txt}
  unit_nouns: {file: lists/unit_nouns.txt}
  weather_verbs: {file: lists/weather_verbs.txt}
  impersonal_verbs: [lze, jít, jednat, zdát, stačit, záležet, dařit, podařit, dojít, docházet, hodit, vyplatit]
  generic_nouns: [člověk, osoba]

tables:
  demonyms: {file: lists/demonyms.tsv}
