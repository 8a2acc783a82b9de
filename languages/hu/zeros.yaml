# Endings stand for a subject, a definite object and an owner.
enrich:
  dropped_subject:
    enabled: true
    when: word is subjectless and word is not impersonal
  dropped_object:
    description: A verb in the definite conjugation has an object, said or not.
    when: >
      word.upos == "VERB" and word.Definite == "Def"
      and not any(c.udeprel in ["obj", "ccomp", "xcomp", "parataxis"] or c.Case == "Acc" for c in word.children)
      and word is not speech_verb
      and not any(w.Case == "Acc" and w.position - word.position <= 6 and word.position - w.position <= 10
                  and w.parent.Definite is missing for w in word.root.descendants)
    insert: {upos: "PRON", deprel: "obj", after: word, PronType: "Prs", Person: "3"}
  dropped_owner:
    description: A noun with a possessive ending has an owner, said or not.
    when: word is owned and word.upos == "NOUN" and word is not with_spoken_owner
    insert:
      upos: "PRON"
      deprel: "nmod:att"
      after: word
      PronType: "Prs"
      Person: word.Person[psor]
      Number: word.Number[psor]

classes:
  # A bare nominative is the subject, whatever the tree calls it.
  subjectless: >
    inherited
    and not any(c is nominative and c.udeprel in ["nmod", "obl", "obj"] and c.upos != "PRON" and c is not has_adposition
                and word.upos == "VERB" for c in word.children)
  with_spoken_owner: >
    word.Person[psor] == "3" and word.Number[psor] == "Sing"
    and (any(c.udeprel == "nmod" and c.Case in ["Nom", "Dat", "Gen"] for c in word.children)
         or word.previous is nominative or word.previous.upos == "NUM"
         or word.previous.Case in ["Dat", "Gen"]
         or word.previous.lower in articles and word.previous.previous.Case in ["Dat", "Gen"]
         or word.parent.lemma == "van" and any(c.Case == "Dat" for c in word.parent.children))
    or any(c.upos == "PRON" and c.udeprel == "nmod" for c in word.children)

attributes:
  zero_person:
    # An infinitive may have a personal ending: "mennem kell".
    - when: mention.head is subject and mention.head.parent.VerbForm == "Inf" and mention.head.parent.Person is not missing
      value: mention.head.parent.Person
    - inherited
  # A plural object has to be said.
  zero_number:
    - {when: mention.head.udeprel == "obj", value: "Sing"}
    - inherited

pronoun_resolution:
  # "They" with no subject or people close by is anyone: Hungarian's way of saying the passive.
  candidates: >
    inherited and (anaphor.number != "Plur" or sentence_distance <= 1)
    and (anaphor is not zero or anaphor.head is not subject or anaphor.number != "Plur"
         or antecedent.head is subject or antecedent is pronoun or antecedent.entity_type in ["PER", "ORG"])
