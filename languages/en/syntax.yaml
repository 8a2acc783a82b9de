# Relations that the tree gives.
attributes:
  # Who does it, where the verb has no subject: "asked Bo to go", "people losing homes".
  understood_subject:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - when: word.udeprel == "xcomp" and word.parent.lemma != "promise"
      value: first([c for c in word.parent.children if c.udeprel in ["obj", "iobj"] and c.position < word.position])
    - {when: word.deprel == "acl" and word.VerbForm != "Inf" and word.mark is missing, value: word.parent}
  mark: first([c for c in word.children if c.udeprel == "mark"])
  nearest_subject: first(word.ancestors.understood_subject)
  # The subject of its clause, or the noun that a relative subject stands for.
  binder:
    - {when: word.own_subject is not missing, value: word.own_subject}
    - {when: word.nearest_subject.PronType == "Rel", value: word.relative_clause.parent}
    - value: word.nearest_subject
  predicated_of:
    - {when: word.own_subject.PronType == "Rel" and word.deprel == "acl:relcl", value: word.parent}
    - {when: word.own_subject is missing and word.udeprel == "conj", value: word.parent.own_subject}
    - value: word.own_subject
  # Of a verb such as "call": who or what gets the name.
  bearer:
    - {when: word.lemma in linking_verbs, value: word.clause_subject}
    - when: any(c.udeprel == "obj" for c in word.children)
      value: first([c for c in word.children if c.udeprel == "obj"])
    - {when: word.udeprel == "acl", value: word.parent}
    - value: word.clause_subject

classes:
  lone_demonstrative: mention.head.lower in ["this", "that"] and mention is pronoun and mention is not relative
  # "Called Jolfa", "became mayor", "known as Esfahan".
  attributed: >
    mention.head.udeprel == "xcomp"
    and (mention.head.parent.lemma in naming_verbs or mention.head.parent.lemma in linking_verbs)
    or mention.head.udeprel == "obl" and mention.head.parent.lemma in role_verbs
    and any(c.lower == "as" for c in mention.head.children)

definitions:
  # Novels and histories mostly call men by a bare surname, and women by a first name or title.
  presumed_male: antecedent is name and anaphor.gender == "Masc"

relations:
  apposition: {when: in_apposition}
  predicate_nominative:
    description: A noun after "be", or a verb such as "become" or "call", renames what it is said of.
    symmetric: false
    forward: true
    when: >
      anaphor is predicate and anaphor == anaphor.head.phrase and antecedent == anaphor.head.predicated_of.phrase
      and anaphor is not possessive and anaphor.head is not negated
      and anaphor.head.PronType not in ["Int", "Rel"]
      or anaphor is attributed and anaphor is not event and anaphor == anaphor.head.phrase
      and antecedent == anaphor.head.parent.bearer.phrase
    examples:
      holds: ["[Nora] is [a chemist]."]
      fails: ["[Nora] is not [a chemist]."]
  reflexive:
    description: A reflexive stands for the subject of its clause, if they agree.
    symmetric: false
    forward: true
    when: anaphor is reflexive and antecedent == anaphor.head.binder.phrase and anaphor agrees with antecedent
    examples:
      holds: ["Nora asked [Helen] to introduce [herself]."]
      fails: ["[Nora] asked Helen to introduce [herself]."]
  named_place:
    description: In "the town of Anahuac", the town is Anahuac.
    # Grammar dictates it, though a noun and its modifier otherwise differ.
    trust: true
    when: anaphor is place_complement and antecedent == anaphor.head.parent.mention
    examples:
      holds: ["We reached [the town of [Dover]]."]
  event_anaphora:
    description: A sentence that starts "This means" or "That is why" is about the one before.
    when: >
      anaphor.head is event_pronoun and antecedent.head is event_head and sentence_distance == 1
      and anaphor.speaker == antecedent.speaker
  repeated_demonstrative:
    description: A lone "this" or "that" takes up a recent one, or an "it" that is an object.
    # These words all agree, so agreement cannot judge it.
    trust: true
    when: >
      anaphor is lone_demonstrative and anaphor.head is not has_copula
      and (antecedent is lone_demonstrative or antecedent is neuter and antecedent.head.udeprel == "obj")
      and mention_distance <= 3 and sentence_distance <= 1
  subject_possessive:
    description: A possessive stands for the subject of its clause, if they agree.
    # A subject of unknown gender takes it only if nobody of the pronoun's gender has come before.
    when: >
      anaphor is possessive and anaphor is third_person_pronoun and antecedent == anaphor.head.binder.phrase
      and anaphor agrees with antecedent and antecedent.head not in anaphor.head.ancestors
      and (antecedent is personal or antecedent is human and antecedent is plural
           or antecedent is possible_person and anaphor is he_or_she
           and (antecedent.gender is not missing or occurrences_before(anaphor.gender) == 0 or presumed_male))
    examples:
      holds: ["[Simon] mended [his] coat."]
      fails: ["[Simon] mended [her] coat."]
  shared_subject: {enabled: false}
  continued_subject: {enabled: false}
  loose_relative: {enabled: false}
  unmarked_pronoun: {enabled: false}
  demonstrative_pronoun: {enabled: false}
