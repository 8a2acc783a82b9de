# Only written pronouns show gender, and only that of people. Nouns seldom show number.
bayes:
  properties:
    gender: {values: [Masc, Fem]}
    number: {concentration: 0.5}
