# Lemmas, in any letter case. A long list can go in a file, one a line: `cities: {file: cities.txt}`.
lists:
$lists
  # Nouns for people: "the minister" can then stand for a name, and "it" cannot stand for them.
  person_nouns: []
  male_nouns: []
  female_nouns: []
  # Words before or after a name that are not part of it: "Dr", "Mrs".
  titles: []
  # "The company" and "the city" can stand for names of those kinds.
  organisation_nouns: []
  place_nouns: []
  # Measures, which seldom point back: "year", "percent".
  time_nouns: []
  unit_nouns: []
  # Verbs whose subject refers to nothing: "rain", "be necessary".
  weather_verbs: []
  impersonal_verbs: []
