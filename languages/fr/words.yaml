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
  dummy_pronouns: [il, "-il", "-t-il"]
  country_nouns: [pays, nation]
  city_nouns: [ville, cité, capitale, commune]
  neuter_objects: [le, "l'", "l’"]
  indefinite_determiners:
    [chaque, aucun, aucune, plusieurs, quelque, quelques, certains, certaines, nul, nulle, quel, quelle, quels, quelles]
  sole_kin: [père, mère, mari, femme, époux, épouse, fiancé, fiancée]
  epicene_nouns: [personne, victime, vedette, recrue, témoin, auteur, médecin, professeur]
  agent_suffixes: [iste, ologue, icien, icienne, trice]

tables:
  demonyms: {file: lists/demonyms.tsv}
  synonyms: {file: lists/synonyms.tsv}

classes:
  language_has_reflexive_possessives: false
  language_has_articles: true
