definitions:
  same_noun: anaphor.noun_form == antecedent.noun_form
  adds_no_modifier: anaphor.content subset of antecedent.content
  same_owner: anaphor.owner_key agrees with antecedent.owner_key
  same_complement: anaphor.complement agrees with antecedent.complement

classes:
  anaphoric: >
    mention is common and mention is definite and mention is not light and mention is not quantified
    and mention is not restricted and mention.head.deprel != "obl:unmarked"
  restricted: any(c.udeprel == "acl" and c is not set_off for c in mention.head.children)
  generic: mention is bare and mention is not light and mention is not restricted and mention.head.lemma != "people" and mention.head.lower != "people"

relations:
  compound_head: {enabled: false}
  inflected_name: {enabled: false}
  shared_subject: {enabled: false}
  loose_relative: {enabled: false}
  string_match:
    when: >
      anaphor is name and (antecedent is name or antecedent is common) and anaphor.full_name == antecedent.full_name and same_complement
      or anaphor is anaphoric and anaphor.core == antecedent.core and same_noun and adds_no_modifier and antecedent is not coordination
  same_coordination:
    when: both are coordination and anaphor.conjuncts == antecedent.conjuncts
  same_year:
    when: anaphor.head is year and same_noun
  same_phrase:
    when: anaphor is common and anaphor is definite and anaphor is restricted and same_noun and adds_no_modifier and anaphor.restriction == antecedent.restriction
  compatible_head:
    when: >
      anaphor is anaphoric and same_noun and adds_no_modifier
      and antecedent is not coordination and antecedent is not modifier and antecedent is not quantified
      and anaphor.owner is missing and sentence_distance <= 16
  substring:
    when: >
      both are name and antecedent is person_name and anaphor.determiner is missing and anaphor is not place_name and anaphor.own_name subset of antecedent.own_name
  proper_head:
    when: >
      both are name and anaphor.last_part == antecedent.last_part and same_complement
      and (anaphor.own_name subset of antecedent.own_name and (anaphor.determiner is not missing or length(anaphor.own_name) > 1)
           or anaphor is person_name and antecedent.own_name subset of anaphor.own_name)
  short_name:
    when: >
      both are name and length(anaphor.own_name) == 1 and anaphor.first_part == antecedent.first_part and anaphor is not place_name and anaphor.determiner is missing and anaphor is not modifier
  last_word:
    when: >
      both are name and length(anaphor.own_name) == 1 and anaphor.first_part == antecedent.last_part and anaphor is not place_name and anaphor.determiner is missing and anaphor is not modifier
  predicate_nominative:
    when: >
      anaphor is predicate and anaphor == anaphor.head.phrase and antecedent == anaphor.head.predicated_of.phrase
      and anaphor.head is not negated and anaphor.head.PronType not in ["Int", "Rel"]
  naming:
    when: >
      anaphor.head.udeprel == "xcomp" and (anaphor.head.parent.lemma in naming_verbs or anaphor.head.parent.lemma in linking_verbs) and anaphor is not event and anaphor == anaphor.head.phrase and antecedent == anaphor.head.parent.bearer.phrase
  role_as:
    when: >
      anaphor.head.udeprel == "obl" and anaphor.head.parent.lemma in ["know", "serve", "work", "describe", "refer", "regard", "act", "define"] and any(c.lower == "as" for c in anaphor.head.children)
      and anaphor == anaphor.head.phrase and antecedent == anaphor.head.parent.bearer.phrase
  conjoined_predicate:
    when: >
      anaphor.head.udeprel == "conj" and anaphor.head.parent is has_copula and anaphor is predicate and anaphor.head.own_subject is missing
      and antecedent == anaphor.head.parent.own_subject.phrase
  pointing_head:
    when: anaphor is common and anaphor is demonstrative and anaphor.head.lemma == antecedent.head.lemma and anaphor.number agrees with antecedent.number and sentence_distance <= 3
  owned_head:
    when: anaphor is anaphoric and anaphor.owner is not missing and same_noun and adds_no_modifier and same_owner and antecedent is not modifier and sentence_distance <= 4
  generic_repetition:
    when: >
      anaphor is generic and antecedent is generic and same_noun and anaphor.content == antecedent.content
  generic_after_definite:
    when: >
      anaphor is generic and anaphor is not plural and antecedent is definite and same_noun and anaphor.content == antecedent.content and sentence_distance <= 16
  indefinite_repetition:
    when: >
      anaphor.determiner.lemma == "a" and anaphor is not light and same_noun and anaphor.content == antecedent.content and antecedent.determiner.lemma == "a" and sentence_distance <= 5
  name_description:
    when: >
      anaphor is common and anaphor.determiner.lower in ["the", "this"] and anaphor.content is missing and anaphor is not plural and antecedent is name
      and anaphor.name_kind == antecedent.name_kind and sentence_distance <= 4 and antecedent is not modifier
  event_anaphora:
    when: >
      anaphor.head is event_pronoun and anaphor.head == anaphor.head.root.own_subject and antecedent.head.udeprel == "root"
      and sentence_distance == 1 and antecedent is not coordination
  reflexive:
    symmetric: false
    forward: true
    when: anaphor is reflexive and antecedent == anaphor.head.binder.phrase and anaphor agrees with antecedent and anaphor.head.deprel != "nmod:unmarked"
  demonym:
    when: anaphor is name and anaphor is not plural and anaphor.determiner is missing and lookup(demonyms, anaphor.head.lemma) == antecedent.full_name and antecedent is name and anaphor is modifier

attributes:
  conjuncts: '[mention.head.lower] + [c.lower for c in mention.head.children if c.udeprel == "conj"]'
  restriction: first([c.lemma for c in mention.head.children if c.udeprel == "acl"])
  complement:
    - when: mention.head.lemma in months
      value: first([c.lower for c in mention.head.children if c.upos in ["NUM", "ADJ"]])
    - value: first([c.lower for c in mention.head.children if c.deprel == "nmod" and c.upos == "PROPN" and mention.head.next.lower in ["of", "for"]])
  predicated_of:
    - {when: word.own_subject.PronType == "Rel" and word.deprel == "acl:relcl", value: word.parent}
    - value: word.own_subject
  binder:
    - when: word.clause_subject.PronType == "Rel"
      value: word.relative_clause.parent
    - value: word.clause_subject
  bearer:
    - {when: word.lemma in linking_verbs, value: word.clause_subject}
    - when: any(c.udeprel == "obj" for c in word.children)
      value: first([c for c in word.children if c.udeprel == "obj"])
    - {when: word.udeprel == "acl", value: word.parent}
    - value: word.clause_subject
  name_kind:
    - when: mention is common and mention.head.lemma in ["city", "town", "village", "capital"] or mention is name and mention.full_name in cities
      value: "city"
    - when: mention is common and mention.head.lemma in ["country", "nation"] or mention is name and mention.full_name in countries
      value: "country"
    - when: mention is common and mention.head.lemma in ["state", "province"] or mention is name and mention.full_name in states
      value: "state"
    - {when: mention is common and mention.head.lemma in organisation_nouns or mention is organisation_name, value: "organisation"}
