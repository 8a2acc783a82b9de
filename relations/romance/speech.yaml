# Speakers in Spanish, French and Italian: "Vendré —dijo Ana—", "« Je viens, dit-elle. »", "Rispose: «Vengo»".
enrich:
  name_of_address:
    description: Parsers miss most vocatives. A given name between commas, in a sentence with "you", is one.
    when: >
      word.upos == "PROPN" and word.udeprel in ["appos", "conj"] and word.previous.form == "," and word.next.upos == "PUNCT"
      and (word.lemma in male_names or word.lemma in female_names)
      and word.parent.upos != "PROPN" and word.parent.lemma not in person_nouns
      and word.parent.lemma not in male_nouns and word.parent.lemma not in female_nouns
      and any(w.pronoun.person == 2 or w.Person == "2" for w in word.root.descendants)
    set: {deprel: "vocative"}

quotations:
  dash: word.index == 1 and word.form in ["-", "--", "–", "—", "―"]
  speaker:
    - {when: quote.reporting_verb is not missing, value: quote.reporting_verb.clause_subject.phrase}
  addressee:
    - when: any(w.udeprel == "vocative" for w in quote.words)
      value: first([w for w in quote.words if w.udeprel == "vocative"]).phrase
    - value: quote.reporting_verb.hearer.phrase

classes:
  # A verb of speech in the midst of the speech, before its subject or straight after a dash.
  incise: >
    word is speech_verb and word.Person != "2" and word.Tense != "Fut" and word.Mood != "Cnd"
    and (word.own_subject.position > word.position and word.own_subject is not empty
         or word.previous.form in ["-", "–", "—"] and word.previous.index > 1)
  narrator: mention is first_person and mention.number == "Sing" and mention.quote is missing

attributes:
  reporting_verb:
    - {when: any(w is incise for w in mention.words), value: "first([w for w in mention.words if w is incise])"}
    - {when: mention.verb_before_colon is not missing, value: mention.verb_before_colon}
    - {when: mention.verb_after is not missing, value: mention.verb_after}
    - value: first([w for w in mention.head.ancestors if w is speech_verb])
  # A dash or two may stand between the colon and the quotation.
  colon: >
    first([w for w in [first(mention.words).preceding, first(mention.words).preceding.preceding,
                       first(mention.words).preceding.preceding.preceding] if w.form == ":"])
  verb_before_colon: >
    first([w for w in [mention.colon.preceding] + mention.colon.preceding.ancestors
           if w.upos == "VERB" and w.position < mention.colon.position and (w.finite_verb is not missing or w is speech_verb)])
  verb_after: >
    first([w for w in [last(mention.words).next.next] + last(mention.words).next.next.ancestors
           if w is speech_verb and w.position > last(mention.words).position and w.position <= last(mention.words).position + 5])
  hearer: >
    first([c for c in word.children
           if c.udeprel in ["obj", "iobj"] and c.upos == "PRON" and c is listed_pronoun and c.lower not in neuter_objects
           or (c.udeprel == "iobj" or c.deprel == "obl:arg") and c.mention is agent])

relations:
  # Grammar dictates who "I" is.
  speaker: {trust: true}
  narrator_addressed:
    description: In a story in the first person, what another says to "you" is said to the narrator.
    trust: true
    when: >
      anaphor is second_person and antecedent is narrator and sentence_distance <= 4
      and anaphor.quote is not missing and anaphor.speaker is not participant
  same_speaker:
    when: inherited and (anaphor.number != "Plur" or anaphor is second_person or sentence_distance <= 20)

constraints:
  speaker_and_hearer:
    description: In one sentence of a quotation, "I" is not "you".
    never: >
      both are participant and sentence_distance == 0 and anaphor.quote == antecedent.quote
      and anaphor.person != antecedent.person
