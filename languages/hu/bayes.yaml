# Priors of the Bayesian model.
