# Relations between nouns, and those that the tree gives.
classes:
  pointing: >
    mention is nominal and mention is not predicate and (mention is demonstrative or mention.head.form starts with ["该", "該"])

attributes:
  binder:
    - {when: word.previous is noun_like and (word.udeprel == "appos" or word.previous.upos == "PRON"), value: word.previous}
    - value: word.clause_subject

definitions:
  # Treebanks tag languages and peoples as names, and modifiers tell them apart.
  same_bearer: adds_no_modifier or antecedent.modifiers is missing or anaphor.entity_type == "PER"

relations:
  reflexive:
    description: 自己 stands for the pronoun or noun that it follows, or else for the nearest subject above it.
    when: anaphor is reflexive and antecedent == anaphor.head.binder.phrase
    examples:
      holds: ["[王芳]相信[自己]。", "王芳说[他][自己]去。"]
      fails: ["[王芳]说他[自己]去。"]
  string_match:
    examples:
      holds: ["[图书馆]开放了。[图书馆]很大。"]
      fails: ["[图书馆]开放了。[一个图书馆]关闭了。"]
  substring:
    when: inherited and same_bearer
    examples:
      holds: ["[安娜·伯格]到了。[伯格]很累。"]
      fails: ["[古代汉语]很难。[现代汉语]不难。"]
  proper_head:
    when: inherited and same_bearer
    examples:
      holds: ["[安娜·伯格]到了。[伯格]很累。"]
      fails: ["[古代汉语]很难。[现代汉语]不难。"]
  surname:
    description: A surname with a title repeats the start of a full name.
    when: >
      both are name and length(anaphor.head.form) == 1 and any(w is title for w in anaphor.name_words)
      and antecedent.head.form starts with anaphor.head.form and length(antecedent.head.form) <= 3
      and antecedent.head is not place_word
    examples:
      holds: ["[王芳]到了。[王女士]很累。"]
      fails: ["[王芳]到了。[李女士]很累。"]
  compound_head:
    description: A noun after a demonstrative repeats the end of a recent word.
    when: >
      anaphor is pointing and antecedent is not pronoun and sentence_distance <= 3
      and antecedent.head.stem ends with anaphor.head.stem and same_number
    examples:
      holds: ["[图书馆]开放了。[该馆]很大。"]
      fails: ["[图书馆]开放了。[该公司]很大。"]
  name_description:
    description: A demonstrative with a noun for a kind of person, body or place follows a name of that kind.
    # A demonstrative such as 该, "the said", has to point back.
    trust: true
    when: >
      anaphor is pointing and anaphor.number != "Plur" and antecedent is named and sentence_distance <= 1
      and anaphor.entity_type in ["PER", "ORG", "LOC"] and anaphor.entity_type == antecedent.entity_type
    examples:
      holds: ["[星海集团]成立了。[该公司]很大。"]
      fails: ["[王芳]到了。[该公司]很大。"]
  subject_goes_on:
    enabled: true
    when: inherited and anaphor.animacy == "Anim"
    examples:
      holds: ["[王女士]很累。[她]到了。"]
      fails: ["[图书馆]很大。[她]到了。"]
  fronted_pronoun:
    description: A pronoun with nothing before it to stand for, in a clause before the main one, stands for the main subject.
    forward: true
    when: >
      anaphor is third_person_pronoun and anaphor is first_of_its_kind and anaphor.head is subject
      and anaphor.head.parent.udeprel == "advcl" and antecedent == anaphor.head.parent.parent.own_subject.phrase
      and anaphor agrees with antecedent
    examples:
      holds: ["在[她]离开前，[王芳]关了门。"]
      fails: ["在[她]离开前，王芳关了[门]。"]
  apposition:
    # The tree dictates it, and nouns show too little agreement for the learner to judge it by.
    trust: true
    when: inherited and either is named
  continued_subject:
    enabled: true
    # A zero shows no agreement for the learner to judge it by.
    trust: true
    examples:
      holds: ["[王芳]到了。[∅]随后买了车票。"]
      fails: ["[王芳]到了。随后买了[车票]。"]

  # There is no inflection, no letter case and no relative pronoun, and the table has every personal pronoun.
  inflected_name: {enabled: false}
  acronym: {enabled: false}
  relative_pronoun: {enabled: false}
  loose_relative: {enabled: false}
  demonstrative_pronoun: {enabled: false}
  unmarked_pronoun: {enabled: false}
  # Chinese text does not support this.
  demonym: {enabled: false}
