# Speakers and addressees.
quotations:
  when: any(w.upos in ["VERB", "AUX", "INTJ"] for w in quote.words) or quote is utterance
  speaker:
    - {when: quote.reporting_verb is not missing, value: quote.reporting_verb.clause_subject.phrase}
    - {when: quote.word_before is narrated_action, value: quote.word_before.root.own_subject.phrase}
    - {when: quote.word_after is narrated_action, value: quote.word_after.root.own_subject.phrase}
  addressee:
    - when: any(w.udeprel == "vocative" for w in quote.words)
      value: first([w for w in quote.words if w.udeprel == "vocative"]).phrase
    - value: quote.reporting_verb.hearer.phrase

classes:
  # It ends as a sentence does, unlike a title or a term.
  utterance: last(mention.words).previous.form in [".", "?", "!"] and first(mention.words).index == 1
  narrated_action: word.root.own_subject is someone_word and word.root.upos == "VERB"
  someone_word: word.lower in ["i", "he", "she"] or word.upos == "PROPN" or word.lemma in person_nouns or word.lemma in male_nouns or word.lemma in female_nouns

attributes:
  word_before:
    - when: first(mention.words).preceding.paragraph == mention.head.paragraph and first(mention.words).index == 1 and first(mention.words).preceding.upos == "PUNCT" and first(mention.words).preceding.form in [".", ":"]
      value: first(mention.words).preceding
  word_after:
    - when: last(mention.words).following.paragraph == mention.head.paragraph and last(mention.words).following.upos != "PUNCT" and last(mention.words).following.index == 1
      value: last(mention.words).following
  verb_after: first([w for w in [last(mention.words).following] + last(mention.words).following.ancestors if w is speech_verb and w.position > last(mention.words).position and w.position < last(mention.words).position + 8 and w.paragraph == mention.head.paragraph])
  verb_before: first([w for w in [first(mention.words).preceding] + first(mention.words).preceding.ancestors if w is speech_verb and w.position < first(mention.words).position and w.sentence == mention.head.sentence])
  reporting_verb:
    - when: mention.head.udeprel in ["ccomp", "parataxis"] and mention.head.parent.upos == "VERB" and mention.head.parent.clause_subject is not missing
      value: mention.head.parent
    - {when: mention.verb_after is not missing, value: mention.verb_after}
    - value: mention.verb_before
  hearer: >
    first([c for c in word.children if (c is someone_word or c.lower in ["me", "him", "her"])
           and (c.udeprel in ["obj", "iobj"] or c.udeprel == "obl" and any(p.lower == "to" for p in c.children))])
  # In "ChiefJusticeJohnRoberts", a speaker's label ends with the name.
  joined_name: join(mention.own_name)

relations:
  speaker:
    symmetric: false
    forward: true
  named_speaker:
    description: A speaker's label spells out a name in the text.
    symmetric: true
    when: >
      antecedent is name and anaphor is first_person and anaphor.number == "Sing" and anaphor.quote is missing
      and lower(anaphor.speaker.text) ends with antecedent.joined_name
  speaker_addressed:
    description: One party's "you" is the other's "I".
    symmetric: true
    when: >
      anaphor is second_person and antecedent is first_person and antecedent.number == "Sing"
      and anaphor.addressee == antecedent.speaker
  vocative:
    description: A vocative is the "you" of its sentence.
    forward: true
    when: >
      anaphor is second_person and antecedent.head.udeprel == "vocative" and antecedent.head.root == anaphor.head.root
