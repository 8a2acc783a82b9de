# "Han" and "hun" follow sex, and "den" and "det" the gender of the noun.
bayes:
  properties:
    gender: {values: [Masc, Fem, Neut], concentration: 0.3}
