# The evidence by which the learner judges relations.
