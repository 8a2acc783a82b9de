# Dropped subjects, and the understood arguments that Prague treebanks give as empty nodes.
enrich:
  dropped_subject:
    enabled: true
    insert:
      upos: "PRON"
      deprel: "nsubj"
      before: word.finite_verb
      PronType: "Prs"
      Person: word.subject_person
      Number: word.finite_verb.Number
      Gender: word.subject_gender

classes:
  # The third person of the past tense has no auxiliary: "přišla".
  past_form: word.VerbForm == "Part" and word.Tense == "Past" and word.upos in ["VERB", "AUX"]
  impersonal: >
    inherited
    or word.Gender == "Neut" and word.Number == "Sing" and word.Gender != "Fem" and word.Gender != "Masc"
    or word.upos == "ADV"
  # The actor of a noun, an infinitive or a passive. It takes no part in the discourse of its own.
  understood: mention is zero and mention.head.Number is missing and mention.head.Person is missing
  # A general actor is nobody in particular, and "což" takes up a whole clause.
  non_referring: inherited or mention is zero and mention.head.PronType == "Ind" or mention.head.lemma == "což"

attributes:
  finite_verb:
    - when: any(c.udeprel in ["aux", "cop"] and c.Person is not missing for c in word.children)
      value: first([c for c in word.children if c.udeprel in ["aux", "cop"] and c.Person is not missing])
    - {when: word is finite or word is past_form, value: word}
    - value: first([c for c in word.children if c.udeprel in ["aux", "cop"] and (c is past_form or c is finite)])
  subject_person:
    - {when: word.finite_verb.Person is not missing, value: word.finite_verb.Person}
    - value: "3"
  subject_gender:
    - {when: word is past_form or word.upos == "ADJ", value: word.Gender}
    - value: first([c for c in word.children if c.udeprel in ["aux", "cop"] and c is past_form]).Gender
  zero_person:
    - {when: mention.head.Person is missing and mention.head.Number is not missing, value: "3"}
    - inherited

pronoun_resolution:
  anaphors: inherited and mention is not understood

relations:
  understood_actor:
    description: The unspoken actor of a noun or an infinitive is the person who is the subject of its clause.
    # Such a zero has no features for the learner to judge it by.
    trust: true
    forward: true
    when: >
      anaphor is understood and antecedent == anaphor.head.parent.parent.clause_subject.phrase
      and (antecedent is personal or antecedent is lasting) and anaphor.head.Case != "Ins"
