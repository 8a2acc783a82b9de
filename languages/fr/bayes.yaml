# Two genders. They belong to the noun, so the mentions of one entity may well differ in them.
bayes:
  properties:
    gender: {values: [Masc, Fem], concentration: 0.5}
