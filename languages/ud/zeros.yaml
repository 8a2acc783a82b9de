# Zero pronouns: empty nodes that the input has, and dropped subjects where it has none.
enrich:
  # A language that drops subjects sets `enabled: true`, and tunes the class `impersonal`.
  dropped_subject:
    enabled: false
    when: word is subjectless and word is not impersonal and word is not sharing_subject
    insert:
      upos: "PRON"
      deprel: "nsubj"
      before: word.finite_verb
      PronType: "Prs"
      Person: word.finite_verb.Person
      Number: word.finite_verb.Number
      Gender: word.subject_gender

classes:
  subjectless: >
    word.upos in ["VERB", "ADJ", "NOUN", "PROPN", "PRON", "ADV", "AUX"]
    and word.udeprel not in ["aux", "cop", "fixed"] and word.finite_verb is not missing
    and not any(c.udeprel in ["nsubj", "csubj"] for c in word.children)
  # A clause that has no subject at all: "it rains", "one says".
  impersonal: >
    word.lemma in weather_verbs
    or word.finite_verb.Person == "3" and word.finite_verb.Number == "Sing" and word.lemma in impersonal_verbs
    or any(c.deprel in ["expl:impers", "expl:pass", "expl:subj"] for c in word.children)
  # A clause whose subject is another's: "came and left", "the man who left".
  sharing_subject: >
    word.udeprel == "conj" and word.finite_verb.Person agrees with word.parent.finite_verb.Person
    and word.finite_verb.Number == word.parent.finite_verb.Number
    or word.udeprel == "acl" and word.finite_verb.Person == "3"
    and word.finite_verb.Number agrees with word.parent.Number
    and not any(c.PronType == "Rel" for c in word.children)
  # Whether a participle shows its subject's gender: not in "ha llegado", but in "è arrivata".
  agrees_in_gender: >
    word is finite or word.VerbForm == "Part" and word.Voice == "Act"
    or word.upos in ["VERB", "ADJ"]
    and (word.Gender == "Fem" or any(c.udeprel == "cop" or c.deprel == "aux:pass" for c in word.children))

lists:
  impersonal_verbs: []

attributes:
  subject_gender:
    - {when: word is agrees_in_gender, value: word.Gender}
  # The verb that a zero subject takes its person and number from.
  agreeing_verb:
    - when: mention.head is subject and mention.head.parent.finite_verb is not missing
      value: mention.head.parent.finite_verb
    - when: mention.head is subject and mention.head.parent.Number is not missing
      value: mention.head.parent
    - when: mention.head is subject and mention.head.parent.udeprel == "xcomp"
      value: mention.head.parent.parent.finite_verb
  zero_person:
    - {when: mention.head.Person is not missing, value: mention.head.Person}
    - {when: mention.head is subject, value: mention.agreeing_verb.Person}
    - {when: 'mention.head.udeprel in ["nmod", "det"]', value: "mention.head.parent.Person[psor]"}
    - value: "3"
  zero_number:
    - {when: mention.head.Number is not missing, value: mention.head.Number}
    - {when: mention.head is subject, value: mention.agreeing_verb.Number}
    - {when: 'mention.head.udeprel in ["nmod", "det"]', value: "mention.head.parent.Number[psor]"}
  zero_gender:
    - {when: mention.head.Gender is not missing, value: mention.head.Gender}
    - {when: mention.head is subject, value: mention.head.parent.subject_gender}
    - {when: 'mention.head.udeprel in ["nmod", "det"]', value: "mention.head.parent.Gender[psor]"}
