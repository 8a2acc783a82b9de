# Lemmas, in any letter case. A long list can go in a file, one a line: `cities: {file: cities.txt}`.
lists:
$lists
  # Nouns for men and for women.
  male_nouns: []
  female_nouns: []
  # Words before or after a name that are not part of it: "Dr", "Mrs".
  titles: []
  # "The company" and "the city" can stand for names of those kinds.
  organisation_nouns: []
  place_nouns: []
  # "Year", "morning".
  time_nouns: []
  # Verbs whose subject refers to nothing: "rain", "be necessary".
  weather_verbs: []
  impersonal_verbs: []
