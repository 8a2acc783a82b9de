# Speech as the Spanish press reports it.
quotations:
  speaker:
    - {when: quote.reporting_verb is not missing, value: quote.reporting_verb.clause_subject.phrase}
    # A quotation that is a sentence of its own goes on from the subject before it.
    - when: >
        first(quote.words).index == 1 and first(quote.words).form not in ["-", "–", "—"]
        and first(quote.words).preceding.root.own_subject.mention is agent
      value: first(quote.words).preceding.root.own_subject.phrase

classes:
  we: mention is first_person and mention.number == "Plur"
