classes:
  predicate: >
    inherited or mention.head is verbless_predicate and mention.head.own_subject is not missing
  # A possessive ending with its owner beside it.
  definite: inherited or mention.head.previous.lower in articles
  personal: inherited and mention.head.PronType != "Dem"

mentions:
  heads:
    coordination: {enabled: false}
