# Gender belongs to the noun, so the mentions of one entity may well differ in it.
bayes:
  properties:
    gender: {values: [Masc, Fem, Neut], concentration: 0.5}
