# The pronouns, and how those of the third person find their antecedents.
pronouns:
  - {forms: [i, me, my, mine, myself], person: 1, number: Sing, animacy: Anim}
  - {forms: [we, us, our, ours, ourselves, "'s", ’s], person: 1, number: Plur}
  - {forms: [you, your, yours, yourself, yourselves, ya, ye, thou, thee, thy, thine, thyself], person: 2}
  - {forms: [he, him, his, himself], person: 3, number: Sing, gender: Masc, animacy: Anim}
  - {forms: [she, her, hers, herself], person: 3, number: Sing, gender: Fem, animacy: Anim}
  - {forms: [it, its, itself], person: 3, number: Sing, gender: Neut, animacy: Inan}
  - {forms: [they, them, their, theirs, themselves, "'em", ’em, em], person: 3, number: Plur}
  - forms: [these, those]
    when: word.upos == "PRON" and not any(c.udeprel in ["acl", "nmod"] for c in word.children)
    person: 3
    number: Plur

classes:
  possessive: mention.head.lower in ["my", "our", "your", "thy", "his", "its", "their"] or mention.head.Poss == "Yes"
  reflexive: mention is pronoun and mention.head.lower ends with ["self", "selves"]
  he_or_she: mention is pronoun and mention.head.pronoun.gender in ["Masc", "Fem"]
  neuter: mention is pronoun and mention.head.pronoun.gender == "Neut"
  # Also "you guys" and "you people".
  second_person: >
    mention.person == 2
    or mention.head.previous.lower == "you" and mention.head.previous.parent == mention.head
    and mention.head.previous is not subject
  can_be_antecedent: >
    mention is not participant and mention is not relative and mention is not reflexive and mention is not event
    and mention is not name_in_name and mention is not place_complement
    and mention.head.deprel not in ["expl", "obl:unmarked"]
    and mention is not with_speaker and mention.determiner.lower != "no" and mention.head.lower != "another"
    and not (mention is predicate and any(c.udeprel == "expl" for c in mention.head.children))

  human_predicate: word.lemma in human_subject_verbs or word.lower in feelings or word.lemma in feelings
  person_subject: mention is human and mention is not pronoun and mention.head is subject
  agent: mention.head.deprel == "nsubj" and mention.head.parent.upos == "VERB"
  setting: mention.first_word.previous.lower in ["in", "at", "on", "during"]

attributes:
  first_word: first(mention.words)
  last_position: last(mention.words).position
  topicality:
    - {when: mention is not pronoun, value: log(occurrences(mention.head.lemma))}
    - value: 0
  # How many nouns for people have been subjects, up to and including the mention.
  person_subjects_so_far:
    - {when: mention is person_subject, value: occurrences_before(mention is person_subject) + 1}
    - value: mention.position - 1 - occurrences_before(mention is person_subject)

pronoun_resolution:
  anaphors: >
    mention is personal and mention is not participant and mention.head.udeprel != "expl"
    and mention.head.lower != "one"
  # People stay in mind for longer than things.
  candidates: >
    antecedent is can_be_antecedent
    and (sentence_distance <= 2 and mention_distance <= 30
         or antecedent is human and antecedent.number == "Sing" and sentence_distance <= 16 and mention_distance <= 60
         and (antecedent.quote is missing or sentence_distance <= 8))
    and not (antecedent.head == anaphor.head.parent and antecedent is not coordination)
  # None reads the pronoun's form, which is what the learner has to explain.
  preferences:
    # How far back it is.
    previous_sentence: sentence_distance == 1
    just_before: mention_distance == 1
    earlier_noun: antecedent is not pronoun and sentence_distance > 0
    new_subject_since: anaphor.person_subjects_so_far > antecedent.person_subjects_so_far

    # How prominent it is.
    owner: antecedent.head.deprel == "nmod:poss"
    noun_subject: antecedent.head is subject and antecedent is not pronoun
    main_noun: antecedent.head.udeprel == "root"
    modifier: antecedent is modifier
    conjunct: antecedent.head.udeprel == "conj" or antecedent != antecedent.head.phrase
    setting: antecedent is setting
    in_other_relative: >
      antecedent.head.relative_clause is not missing
      and antecedent.head.relative_clause != anaphor.head.relative_clause
    participants_concern: antecedent.head.parent.own_subject.mention is participant
    topic_word: antecedent.topicality
    phrase_length: log(antecedent.last_position - antecedent.first_word.position + 1)

    # What it is.
    personal_pronoun: antecedent is personal
    demonstrative_noun: antecedent is demonstrative
    joined_nouns: antecedent is coordination
    amount: antecedent.head.upos in ["NUM", "ADJ", "SYM", "X", "DET"]
    person: antecedent is human
    organisation: antecedent.entity_type == "ORG"
    place: antecedent.entity_type == "LOC"
    time: antecedent.entity_type == "TIME"

    # How the tree joins the two. The learner weighs candidates that the constraints forbid, so it has to see them.
    co_argument: >
      anaphor.head.parent == antecedent.head.parent and anaphor.head is argument and antecedent.head is argument
    owner_is_subject: anaphor is possessive and antecedent.head == anaphor.head.binder
    reflexive_of_subject: anaphor is reflexive and antecedent.head == anaphor.head.binder
    object_of_subject: >
      anaphor is not possessive and anaphor.head is not subject and antecedent.head == anaphor.head.binder
    subject_above: antecedent.head == anaphor.head.parent.nearest_subject
    object_above: antecedent.head.udeprel == "obj" and antecedent.head.parent in anaphor.head.ancestors
    in_main_clause: anaphor.head.parent.udeprel == "advcl" and antecedent.head.parent == anaphor.head.parent.parent
    in_adverbial_clause: >
      antecedent.head.parent.udeprel == "advcl" and antecedent.head.parent.parent in anaphor.head.ancestors
    reporting_subject: >
      anaphor.head.parent.udeprel == "ccomp" and antecedent.head == anaphor.head.parent.parent.own_subject
    contains_pronoun: antecedent.last_position > anaphor.head.position

    # How alike their places are.
    both_objects: anaphor.head.udeprel == "obj" and antecedent.head.udeprel == "obj"
    opens_after_subject: anaphor.head.index <= 2 and sentence_distance == 1 and antecedent.head is subject
    same_verb: >
      anaphor.head.parent.lemma == antecedent.head.parent.lemma and anaphor.head.udeprel == antecedent.head.udeprel
    same_word_before: anaphor.head.previous.lower == antecedent.first_word.previous.lower

    # Whether what is said of the pronoun suits it.
    human_action: anaphor.head is subject and anaphor.head.parent is human_predicate and antecedent.animacy == "Anim"
    thing_as_human: >
      anaphor.head is subject and anaphor.head.parent is human_predicate and antecedent.entity_type == "THING"
    person_acts: anaphor is agent and antecedent.animacy == "Anim"
    thing_acts: anaphor is agent and antecedent.entity_type == "THING"
    person_described: anaphor.head is subject and anaphor.head.parent is has_copula and antecedent.animacy == "Anim"
    person_as_object: anaphor.head.udeprel == "obj" and antecedent.animacy == "Anim"
    person_as_owner: anaphor is possessive and antecedent.animacy == "Anim"
    type_of_predicate: anaphor.head is subject and anaphor.head.parent.mention.entity_type == antecedent.entity_type
    number_of_predicate: >
      anaphor.head is subject and anaphor.head.parent.upos == "NOUN" and anaphor.head.parent.Number == antecedent.number

    subject: {enabled: false}
    object: {enabled: false}
    depth: {enabled: false}
    times_mentioned: {enabled: false}
    has_name: {enabled: false}
