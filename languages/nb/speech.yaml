# Speech. The press opens it with a dash and closes it, maybe sentences later, with a tag such as "sier hun".
quotations:
  dash_goes_on: >
    word.root_before.tag is missing and word.root_before is not question
    and (word is speech_like or word is not headline and word.root_after is speech_goes_on)
  speaker:
    - {when: quote.reporting_verb is not missing, value: quote.reporting_verb.clause_subject.phrase}
    # A quotation stands for its own speaker where that is nobody whom the text mentions.
    - {when: quote is interview_question, value: quote}
    - {when: quote is after_dash and quote.interviewee is not missing, value: quote.interviewee}
    - {when: quote is after_dash, value: quote}
  addressee:
    - when: any(w.udeprel == "vocative" for w in quote.words)
      value: first([w for w in quote.words if w.udeprel == "vocative"]).phrase
    - {when: quote is interview_question and quote.interviewee is not missing, value: quote.interviewee}

classes:
  # These six are tests of a sentence's root, or of a verb.
  question: last(word.children).form == "?"
  headline: last(word.children).upos != "PUNCT"
  reporting: >
    word.upos == "VERB" and (word is speech_verb or word.own_subject.position > word.position and word.previous.form == ",")
  speech_like: >
    word.tag is not missing or any(w.lemma in ["jeg", "vi", "du", "min", "vår"] for w in word.descendants)
  undashed: word.opener.form not in ["-", "–", "—", "«"]
  speech_goes_on: >
    word is undashed
    and (word is speech_like or word is not headline and word.root_after is undashed and word.root_after is speech_like)

  after_dash: first(mention.words).form in ["-", "–", "—"]
  interview_question: mention is after_dash and last(mention.words).form == "?" and mention.reporting_verb is missing
  one_human: word.mention.animacy == "Anim" and word.mention.number == "Sing" and word.mention is not participant
  tag_subject: mention.head is subject and mention.head.parent == mention.head.root.tag
  spoken: mention.quote is not missing and mention is not tag_subject

attributes:
  # These are of a sentence's root.
  opener:
    - {when: word.index == 1, value: word}
    - value: first([w for w in word.descendants if w.index == 1])
  root_before: word.opener.preceding.root
  root_after: last(word.children).following.root
  tag:
    - when: word is reporting and any(c.udeprel == "ccomp" and c.position < word.position for c in word.children)
      value: word
    - value: first([c for c in word.children if c.udeprel == "parataxis" and c.position > word.position and c is reporting])
  # The person whom the sentence quotes or tells of.
  protagonist:
    - {when: word.tag is not missing, value: word.tag.own_subject.phrase}
    - {when: word.quote is missing and word.own_subject is one_human, value: word.own_subject.phrase}
  # Back over a whole quotation, or else over one sentence.
  turn_before:
    - {when: word.quote is not missing, value: first(word.quote.words).preceding.root}
    - value: word.root_before

  # These are of a quotation.
  reporting_verb:
    - {when: last(mention.words).root.tag is not missing, value: last(mention.words).root.tag}
    - inherited
    - when: first(mention.words).preceding.form == ":" and first(mention.words).preceding.root.upos == "VERB"
      value: first(mention.words).preceding.root
  # The last protagonist, up to five turns back.
  interviewee: >
    first([w.protagonist for w in [mention.lead_in, mention.lead_in.turn_before, mention.lead_in.turn_before.turn_before,
           mention.lead_in.turn_before.turn_before.turn_before, mention.lead_in.turn_before.turn_before.turn_before.turn_before]])
  lead_in: first(mention.words).preceding.root

  # A tag makes its sentence speech, even with no dash.
  voice:
    - when: mention is first_person and mention.quote is missing and mention.head.root.tag is not missing
      value: mention.head.root.tag.own_subject.phrase
    - inherited

relations:
  same_speaker:
    when: >
      both are participant and anaphor.voice == antecedent.voice and anaphor.number == antecedent.number
      and (anaphor is first_person and anaphor.number == "Sing" or sentence_distance <= 6)
    examples:
      holds: ["- [Jeg] er sliten. [Jeg] går hjem, sier Kari."]
      fails: ["- [Jeg] går hjem, sier Kari. - [Jeg] er sliten, sier Ola."]
  speaker:
    # The speaker may come later, and still has to find an antecedent.
    symmetric: false
    forward: true
    when: anaphor is participant and anaphor.number == "Sing" and anaphor.voice == antecedent
    examples:
      holds: ["- [Jeg] er sliten. Jeg går hjem, sier [Kari].", "[Kari] liker Molde. - Er [du] sliten?"]
      fails: ["[Kari] liker Molde. - [Jeg] er sliten, sier Ola."]
  described_speaker:
    description: A definite noun in a tag describes the person whom the text last quoted or told of.
    when: >
      anaphor is tag_subject and anaphor is plain and anaphor.number == "Sing"
      and antecedent == anaphor.quote.interviewee and anaphor.gender agrees with antecedent.gender
    examples:
      holds: ["[Kari] liker Molde. - Jeg går hjem, sier [læreren]."]
      fails: ["[Kari] liker Molde. - Jeg er sliten, sier [Ola]."]
