# Relations between nouns, and those that the tree gives.
definitions:
  # A noun that was indefinite is soon forgotten, unless it is for a person.
  near: >
    sentence_distance <= 10 and (antecedent is not indefinite or sentence_distance <= 3 or antecedent.entity_type == "PER")
    and antecedent is not predicate and (both are coordination or neither is coordination)

classes:
  before_what_it_owns: word.Poss == "Yes" and word.parent.position > word.position

attributes:
  # The word that a reflexive stands for. In "Kari sin sykkel", that is the name before it.
  binder:
    - when: word is before_what_it_owns and word.previous.upos == "PROPN" and word.previous.parent == word.parent
      value: word.previous
    - when: word is before_what_it_owns and word.previous.udeprel == "flat" and word.previous.parent.parent == word.parent
      value: word.previous.parent
    - value: word.clause_subject

constraints:
  different_kinds:
    description: The tagger gives the two names different types.
    scope: link
    never: both are name and anaphor.head.ner not agrees with antecedent.head.ner
    examples:
      holds: ["[Molde] vant kampen. Vi bor i [Molde]."]
      fails: ["Vi bor i [Molde]. Kari liker [Molde]."]
  not_the_subjects:
    description: What the subject owns is "sin", so "hans" and "hennes" are another's.
    never: >
      anaphor.head.lower in ["hans", "hennes"] and antecedent.head == anaphor.head.parent.parent.own_subject
      and anaphor.head.parent is argument and anaphor.head.parent is not subject
    examples:
      holds: ["[Ola] fant sykkelen [hans]."]
      fails: ["[Kari] prøvde å selge sykkelen [sin]."]

relations:
  reflexive:
    description: A reflexive or "hverandre" stands for the subject of its clause.
    when: >
      (anaphor is reflexive or anaphor.head.PronType == "Rcp") and antecedent == anaphor.head.binder.phrase
      and antecedent is not participant
    examples:
      holds: ["[Kari] prøvde å selge sykkelen [sin].", "Ola fant [Kari] [sin] sykkel."]
      fails: ["[Ola] fant Kari [sin] sykkel."]
  embedded_subject:
    enabled: true
    # Many names have no known sex, so agreement says too little for the learner.
    trust: true
    when: >
      inherited and anaphor.head.lower != "det" and (anaphor.animacy == antecedent.animacy or anaphor.number == "Plur")
    examples:
      holds: ["[Kari] sier at [hun] kommer."]
      fails: ["[Ola] sier at [hun] kommer."]
  subject_goes_on:
    when: inherited and anaphor.animacy == "Anim"
    examples:
      holds: ["[Kari] liker Molde. [Hun] smilte."]
      fails: ["[Ola] fant sykkelen hans. [Hun] smilte."]
  string_match:
    examples:
      holds: ["[Ferja] la til kai. [Ferja] var full."]
      fails: ["[Ferja] la til kai. Vi så [en ferje]."]
  compatible_head:
    examples:
      holds: ["Vi så [en ferje]. [Ferja] var full."]
      fails: ["Vi så [en ferje]. [Den gamle ferja] sank."]
  distant_head:
    description: A plain definite noun repeats a definite one from further back.
    when: >
      anaphor is plain and antecedent is nominal and antecedent is definite and same_head and same_number
      and adds_no_modifier and sentence_distance <= 40
    examples:
      holds: ["[Den gamle ferja] sank. [Ferja] var full."]
      fails: ["Vi så [en ferje]. [Ferja] var full."]
  compound_head:
    when: >
      anaphor is plain and length(anaphor.head.stem) > 2 and antecedent is not pronoun and sentence_distance <= 8
      and antecedent.head.stem ends with anaphor.head.stem and length(antecedent.head.stem) > length(anaphor.head.stem) + 2
      and same_number and anaphor.head.Gender agrees with antecedent.head.Gender
    examples:
      holds: ["[Bilferja] sank. [Ferja] var full."]
      fails: ["[Bilferja] sank. Vi så [en ferje]."]
  repeated_role:
    description: A definite noun repeats the role that stood before a name.
    when: anaphor is plain and anaphor.number == "Sing" and antecedent.role.stem ends with anaphor.head.stem
    examples:
      holds: ["[Varaordfører Kari Lund] kom. [Ordføreren] smilte."]
      fails: ["[Varaordfører Kari Lund] kom. [Læreren] smilte."]
  substring:
    examples:
      holds: ["[Varaordfører Kari Lund] kom. [Lunds] sykkel forsvant."]
      fails: ["[Varaordfører Kari Lund] kom. [Ola] sier at hun kommer."]

  # Subjects are never dropped, relative pronouns hang where they should, and "hans" is not the subject's.
  shared_subject: {enabled: false}
  loose_relative: {enabled: false}
  subject_possessive: {enabled: false}
  # The pronoun table and `role` do the work of these.
  unmarked_pronoun: {enabled: false}
  demonstrative_pronoun: {enabled: false}
  role_apposition: {enabled: false}
  # Norwegian text does not support these.
  demonym: {enabled: false}
  name_description: {enabled: false}
  predicate_nominative: {enabled: false}
