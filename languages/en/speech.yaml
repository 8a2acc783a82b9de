# Who speaks a quotation, to whom, and what "I", "we" and "you" stand for.
quotations:
  when: quote is utterance or any(w.upos in ["VERB", "AUX", "INTJ"] for w in quote.words)
  speaker: quote.said_by
  addressee:
    - {when: quote.called.upos == "PROPN" and quote.called.lower not in terms_of_address, value: quote.called.phrase}
    - {when: quote.reporting_verb.hearer is not missing, value: quote.reporting_verb.hearer.phrase}
    - when: quote.sentence_before.lemma in facing_verbs and quote.sentence_before is action
      value: quote.sentence_before.person_faced.phrase
    - when: quote.sentence_before.own_subject.lower == "i" and quote.said_by.head.lower in ["he", "she"]
      value: quote.sentence_before.own_subject.phrase

lists:
  facing_verbs: [look, turn, glance, smile, stare, nod, face, greet, address, grin, frown, glare, gaze, wink, approach]
  terms_of_address: [sir, madam, "ma'am", "ma’am", miss, dear, mother, father, mamma, mama, papa, mum, mom, dad, aunt,
    uncle, child, boy, lad, friend, doctor, captain, darling]
  closing_stops: [",", ".", "?", "!", "!!", "--", "—", "...", "…"]

classes:
  # It begins and ends as speech does, unlike a title or a term.
  utterance: >
    mention.closing_mark.previous.form in closing_stops
    and (mention.opening_mark.index == 1 or mention.opening_mark.previous.upos == "PUNCT"
         and mention.reporting_verb is not missing)
  person_word: word.lower in ["i", "me", "he", "him", "she", "her"] or word.upos == "PROPN" or word is person_noun
  action: word.upos in ["VERB", "ADJ"] and word.own_subject is person_word
  # Parsers often miss the vocative in "No, sir" and "Ann, come here".
  term_of_address: >
    word.previous.form == "," and word.next.form in closing_stops and word.udeprel not in ["conj", "nmod", "flat"]
    and (word.lower in terms_of_address or word.upos == "PROPN" and word.udeprel in ["discourse", "parataxis", "dep"])
  with_speaker: mention is coordination and any(c in ["i", "me"] for c in mention.conjuncts)
  addressed: >
    mention.quote is not missing and mention.head == mention.quote.called
    and mention is not plural and mention is not coordination
  # A pronoun for one party to the conversation, which leaves out "we".
  party: mention is second_person or mention is first_person and mention.number == "Sing"
  # The "I" of a `# speaker` comment.
  labelled_self: >
    mention is party and mention is first_person and mention.speaker.head is missing
    and mention.speaker.text is not missing
  # "You" in a question, where no comment names the addressee, from one who has about a third or less of the mentions.
  interviewed: >
    mention is second_person and mention.quote is missing and mention.addressee.text is missing
    and any(c.form == "?" for c in mention.head.root.children)
    and log(occurrences(mention.speaker)) < log(occurrences(mention is not missing)) - 1

attributes:
  opening_mark: first(mention.words)
  closing_mark: last(mention.words)
  # With no verb of speech, it is whoever acts just before or after, in the same paragraph.
  said_by:
    - {when: mention.tag_subject is not missing, value: mention.tag_subject.phrase}
    - {when: mention.reporting_verb.teller is not missing, value: mention.reporting_verb.teller.phrase}
    - {when: mention.sentence_before is action, value: mention.sentence_before.own_subject.phrase}
    - {when: mention.sentence_after is action, value: mention.sentence_after.own_subject.phrase}
  # The words just after the mark tell more surely than the tree: "she said", "cried the old man".
  after_quote:
    - when: >
        mention.closing_mark.previous.form != "." and mention.closing_mark.following.upos != "PUNCT"
        and mention.closing_mark.following.paragraph == mention.head.paragraph
      value: mention.closing_mark.following
  tag_subject:
    - when: mention.after_quote.lower in ["i", "he", "she"] and mention.after_quote.next.upos == "VERB"
      value: mention.after_quote
    - when: mention.after_quote.xpos in ["VBD", "VBZ", "VBN"] and mention.after_quote.form == mention.after_quote.lower
      value: >
        first([c for c in mention.after_quote.children
               if c.position > mention.after_quote.position and c is person_word and c is not has_adposition
               and c.position < mention.after_quote.position + 6])
  called: first([w for w in mention.words if w.udeprel == "vocative" or w is term_of_address])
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
    first([w for w in [mention.opening_mark.previous, mention.opening_mark.previous.previous]
                      + mention.opening_mark.previous.ancestors + mention.opening_mark.previous.previous.ancestors
           if w is speech_verb and w.position < mention.opening_mark.position])
  reporting_verb:
    - when: >
        mention.head.udeprel in ["ccomp", "parataxis"] and mention.head.parent.upos == "VERB"
        and mention.head.parent.clause_subject is not missing
        and (mention.head.parent.position > mention.closing_mark.position
             or mention.head.parent.position < mention.opening_mark.position)
      value: mention.head.parent
    - {when: mention.verb_after is not missing, value: mention.verb_after}
    - value: mention.verb_before
  # "Came Ann's voice" is Ann too.
  teller:
    - when: word.own_subject is missing and word.previous.upos == "PUNCT" and word.next.upos == "PROPN"
      value: word.next
    - when: word.clause_subject.lemma == "voice" and word.clause_subject.mention.owner is not missing
      value: word.clause_subject.mention.owner
    - {when: word.own_subject is not missing or word.clause_subject is person_word, value: word.clause_subject}
  # "Told Ann", "said to him".
  hearer: >
    first([c for c in word.children if c is person_word and (c.previous != word or word.own_subject is not missing)
           and (c.udeprel in ["obj", "iobj"] or c.udeprel == "obl" and any(p.lower == "to" for p in c.children))])
  person_faced: first([c for c in word.children if c.udeprel in ["obj", "obl"] and c is person_word])

definitions:
  # A `# speaker` comment such as "ChiefJusticeJohnRoberts" ends with the name.
  label_has_name: >
    anaphor is party and anaphor.voice.head is missing and antecedent is name
    and lower(anaphor.voice.text) ends with join(antecedent.own_name)

relations:
  same_speaker:
    description: Pronouns for one party, as speaker or addressee, or for one speaker's group.
    when: >
      both are party and anaphor.voice == antecedent.voice
      or both are first_person and neither is party
      and (anaphor.speaker == antecedent.speaker or anaphor.quote is missing and antecedent.quote is missing
           and sentence_distance <= 3)
      or both are first_person and neither is party and anaphor.quote is not missing
      and anaphor.speaker.head.lower == antecedent.speaker.head.lower
    examples:
      holds: ["[I] lost [my] ticket."]
      fails: ["[I] lost [your] ticket."]
  speaker:
    description: A pronoun stands for the speaker or addressee of its quotation, or for a vocative.
    symmetric: false
    forward: true
    when: >
      anaphor is party and anaphor.voice == antecedent
      or anaphor is party and anaphor is first_person and anaphor.quote.said_by == antecedent
      or anaphor is second_person and antecedent.head.udeprel == "vocative"
      and antecedent.head.root == anaphor.head.root
    examples:
      holds: ['"[I] am cold," said [Nora].']
      fails: ['"[You] are cold," said [Nora].']
  vocative:
    description: Someone who is addressed is the other party to the conversation, and the "I" that replies.
    forward: true
    # A vocative names the addressee by definition, and shows no agreement to judge it by.
    trust: true
    when: >
      anaphor is addressed and antecedent == anaphor.addressee and antecedent != anaphor
      or anaphor is party and anaphor is first_person and antecedent is addressed
      and antecedent.speaker == anaphor.addressee and sentence_distance <= 3
  named_speaker:
    description: The label of a speaker or addressee spells out a name in the text.
    symmetric: true
    merges: true
    when: label_has_name
  called_party:
    description: A vocative stands for the addressee that the transcript names.
    symmetric: true
    merges: true
    # Like `vocative`, this and the next change the person, so agreement cannot judge them.
    trust: true
    when: >
      anaphor.head.udeprel == "vocative"
      and (anaphor.addressee.head is not missing or anaphor.addressee.text is not missing)
      and antecedent is party and anaphor.addressee == antecedent.voice
    examples:
      holds: ["[I] rang twice. I heard, [madam]."]
      fails: ["I rang twice. [I] heard, [madam]."]
  reply:
    description: The "I" that answers an interviewer's question is its "you".
    merges: true
    trust: true
    when: >
      anaphor is labelled_self and antecedent is interviewed and sentence_distance <= 3
      and anaphor.speaker != antecedent.speaker
    examples:
      holds: ["Why did [you] leave? [I] sold the farm and the herd."]
      fails: ["[You] left early. [I] sold the farm and the herd."]
  speaker_and_others:
    description: '"We" takes up a recent "Ann and I".'
    # Grammar dictates that such a phrase is of the first person, which the learner's test of agreement does not see.
    trust: true
    when: >
      anaphor is first_person and anaphor is not party and antecedent is with_speaker and sentence_distance <= 2
      and anaphor.speaker == antecedent.speaker
    examples:
      holds: ["[My brother and I] painted a fence. [We] got dirty."]

gate:
  anchored: inherited or label_has_name or same_country or familiar_name
