quotations:
  dash: word.index == 1 and word.form in ["-", "--", "–", "—", "―"]
  speaker:
    - {when: quote.incise is not missing, value: quote.incise.own_subject.phrase}
    - {when: quote.verb_before is not missing, value: quote.verb_before.clause_subject.phrase}
    - {when: quote.verb_after is not missing, value: quote.verb_after.own_subject.phrase}
  addressee:
    - when: any(w.udeprel == "vocative" for w in quote.words)
      value: first([w for w in quote.words if w.udeprel == "vocative"]).phrase
    - {when: quote.incise is not missing, value: quote.incise.hearer.phrase}
    - {when: quote.verb_before is not missing, value: quote.verb_before.hearer.phrase}
    - value: quote.verb_after.hearer.phrase
classes:
  inverted_report: word is speech_verb and word.own_subject.position > word.position and word.own_subject.Person != "2" and word.Tense != "Fut" and word.Mood != "Cnd"
  narrator: mention is first_person and mention.number == "Sing" and mention.quote is missing
attributes:
  incise: first([w for w in mention.words if w is inverted_report])
  colon_before: >
    first([w for w in [first(mention.words).preceding, first(mention.words).preceding.preceding, first(mention.words).preceding.preceding.preceding] if w.form == ":"])
  verb_before: first([w for w in [mention.colon_before.preceding] + mention.colon_before.preceding.ancestors if w.upos == "VERB" and w.position < mention.colon_before.position and (w is finite or w is speech_verb or w.own_subject is not missing)])
  verb_after: first([w for w in [last(mention.words).next, last(mention.words).next.next, last(mention.words).next.next.next, last(mention.words).next.next.next.next] if w.upos == "VERB" and w.own_subject.position > last(mention.words).next.position and w is speech_verb])
  hearer: first([c for c in word.children if c.udeprel in ["obj", "iobj"] and c.lower in ["me", "m'", "m’", "lui", "leur", "nous"] or c.deprel == "obl:arg" and c.mention is agent])
relations:
  speaker: {trust: true, symmetric: false, forward: true}
  narrator_addressed:
    trust: true
    when: >
      anaphor is second_person and anaphor.quote is not missing and anaphor.speaker is not participant and antecedent is narrator and sentence_distance <= 4
constraints:
  speaker_and_hearer:
    never: anaphor.quote == antecedent.quote and sentence_distance == 0 and both are participant and anaphor.person != antecedent.person
