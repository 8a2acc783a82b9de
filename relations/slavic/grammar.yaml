# What Slavic languages share: no articles, reflexive possessives and free word order.
classes:
  language_has_reflexive_possessives: true
  language_has_articles: false
  # People, bodies and places stay the same thing from one mention to the next.
  lasting: mention.entity_type in ["PER", "ORG", "LOC"] or mention.animacy == "Anim"
  # With no articles, the kind of noun and its role tell whether it is already known.
  topical: >
    mention.number == "Sing" and (mention is lasting or mention.head is subject or occurrences(mention.head.stem) > 3)
  measure: inherited or any(c.form matches "[0-9IVX]+" for c in mention.head.children)
  non_referring: inherited or mention is nominal and mention is short_abbreviation
  # Such as "г." or "č."
  short_abbreviation: length(mention.head.form) <= 2 and mention.head.next.form == "." and mention is not named

lists:
  # They mean "someone" as often as a known person.
  generic_nouns: []

attributes:
  understood_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    # A participle's subject is the noun that it modifies.
    - {when: word.udeprel == "acl" and word.VerbForm == "Part" and word.Voice != "Pass", value: word.parent}
    # An impersonal clause has its logical subject in the dative: "ему нужно".
    - when: word.upos in ["VERB", "ADJ", "ADV"] and word.udeprel not in ["xcomp", "conj", "advcl", "acl", "csubj"]
      value: first([c for c in word.children if c.Case == "Dat" and c.udeprel == "iobj"])
  clause_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - value: first(word.ancestors.understood_subject)

definitions:
  near: >
    (sentence_distance <= 4 or sentence_distance <= 15 and anaphor is lasting)
    and (both are coordination or neither is coordination)

relations:
  repeated_person:
    description: A singular noun for a person or an animal is said again, whatever its modifiers.
    when: >
      both are nominal and same_head and anaphor.number == "Sing" and same_number and anaphor.animacy == "Anim"
      and anaphor.head.lemma not in generic_nouns and anaphor is not named and anaphor is not predicate
      and anaphor is not indefinite and sentence_distance <= 40
  name_description:
    description: A noun such as "this country" or "this firm" follows a name of that kind.
    # The demonstrative has to point back, and no repeated word shows the learner where.
    trust: true
    when: >
      anaphor is nominal and anaphor is demonstrative and anaphor.number == "Sing" and anaphor.modifiers is missing
      and anaphor.entity_type == antecedent.entity_type and antecedent is name and sentence_distance <= 2

pronoun_resolution:
  # For the subject of its own clause, the reflexive is used.
  candidates: >
    inherited
    and not (antecedent.head == anaphor.head.clause_subject and anaphor is not possessive and anaphor.head is not subject)
    and not (antecedent.head == anaphor.head.parent.parent.own_subject and anaphor is possessive
             and anaphor.head.parent is not subject)

quotations:
  speaker:
    # After a colon, a parser may well start a new sentence.
    - when: first(quote.words).preceding.form == ":" and quote.reporting_verb is missing
      value: first(quote.words).preceding.root.clause_subject.phrase
    - value: quote.reporting_verb.clause_subject.phrase
