# Nouns that come back. Spanish changes their modifiers freely, which the learner counts against a link.
definitions:
  # The press comes back to a noun from anywhere in an article.
  near: sentence_distance <= 30 and antecedent is not bare and (both are coordination or neither is coordination)

relations:
  loose_head:
    description: A definite noun repeats an earlier one, and they share a modifier, or one has none.
    trust: true
    when: >
      anaphor is anaphoric and anaphor is not named and same_owner and antecedent is nominal
      and antecedent is not bare and same_head and same_number and sentence_distance <= 30
      and (anaphor is demonstrative or anaphor.modifiers.stem agrees with antecedent.modifiers.stem)
