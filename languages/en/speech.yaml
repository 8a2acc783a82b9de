# Who speaks a quotation, to whom, and what "I", "we" and "you" stand for.
quotations:
  when: any(w.upos in ["VERB", "AUX", "INTJ"] for w in quote.words) or quote is utterance
  # With no verb of speech, it is whoever acts just before or after, in the same paragraph.
  speaker:
    - {when: quote.reporting_verb.teller is not missing, value: quote.reporting_verb.teller.phrase}
    - {when: quote.sentence_before is action, value: quote.sentence_before.own_subject.phrase}
    - {when: quote.sentence_after is action, value: quote.sentence_after.own_subject.phrase}
  addressee:
    - when: any(w.udeprel == "vocative" for w in quote.words)
      value: first([w for w in quote.words if w.udeprel == "vocative"]).phrase
    - value: quote.reporting_verb.hearer.phrase

classes:
  # It begins and ends as a sentence does, unlike a title or a term.
  utterance: mention.opening_mark.index == 1 and mention.closing_mark.previous.form in [".", "?", "!"]
  person_word: word.lower in ["i", "me", "he", "him", "she", "her"] or word.upos == "PROPN" or word is person_noun
  action: word.upos == "VERB" and word.own_subject is person_word
  # A pronoun for one party to the conversation, which leaves out "we".
  party: mention is second_person or mention is first_person and mention.number == "Sing"

attributes:
  opening_mark: first(mention.words)
  closing_mark: last(mention.words)
  sentence_before:
    - when: >
        mention.opening_mark.index == 1 and mention.opening_mark.preceding.form in [".", ":"]
        and mention.opening_mark.preceding.paragraph == mention.head.paragraph
      value: mention.opening_mark.preceding.root
  sentence_after:
    - when: >
        mention.closing_mark.following.index == 1 and mention.closing_mark.following.upos != "PUNCT"
        and mention.closing_mark.following.paragraph == mention.head.paragraph
      value: mention.closing_mark.following.root
  verb_after: >
    first([w for w in [mention.closing_mark.following] + mention.closing_mark.following.ancestors
           if (w is speech_verb or w.lemma == "think") and w.paragraph == mention.head.paragraph
           and w.position > mention.closing_mark.position and w.position < mention.closing_mark.position + 8])
  verb_before: >
    first([w for w in [mention.opening_mark.previous] + mention.opening_mark.previous.ancestors
           if w is speech_verb and w.position < mention.opening_mark.position])
  reporting_verb:
    - when: >
        mention.head.udeprel in ["ccomp", "parataxis"] and mention.head.parent.upos == "VERB"
        and mention.head.parent.clause_subject is not missing
      value: mention.head.parent
    - {when: mention.verb_after is not missing, value: mention.verb_after}
    - value: mention.verb_before
  # Parsers often take the name in "said Ann" for an object. "Came Ann's voice" is Ann too.
  teller:
    - when: word.own_subject is missing and word.previous.upos == "PUNCT" and word.next.upos == "PROPN"
      value: word.next
    - when: word.clause_subject.lemma == "voice" and word.clause_subject.mention.owner is not missing
      value: word.clause_subject.mention.owner
    - {when: word.own_subject is not missing or word.clause_subject is person_word, value: word.clause_subject}
  # "Told Ann", "said to him".
  hearer: >
    first([c for c in word.children if c is person_word
           and (c.udeprel in ["obj", "iobj"] or c.udeprel == "obl" and any(p.lower == "to" for p in c.children))])

definitions:
  # A `# speaker` comment such as "ChiefJusticeJohnRoberts" ends with the name.
  label_has_name: >
    anaphor is party and anaphor.quote is missing and antecedent is name
    and lower(anaphor.voice.text) ends with join(antecedent.own_name)

relations:
  same_speaker:
    description: Pronouns for one party, as speaker or addressee, or for one speaker's group.
    when: >
      both are party and anaphor.voice == antecedent.voice
      or both are first_person and neither is party
      and (anaphor.speaker == antecedent.speaker or anaphor.quote is missing and antecedent.quote is missing
           and sentence_distance <= 3)
  speaker:
    description: A pronoun stands for the speaker or addressee of its quotation, or for a vocative.
    symmetric: false
    forward: true
    when: >
      anaphor is party and anaphor.voice == antecedent
      or anaphor is second_person and antecedent.head.udeprel == "vocative" and antecedent.head.root == anaphor.head.root
  named_speaker:
    description: The label of a speaker or addressee spells out a name in the text.
    symmetric: true
    when: label_has_name

gate:
  anchored: inherited or label_has_name
