# Hungarian has no gender.
bayes:
  properties:
    gender: {enabled: false}
