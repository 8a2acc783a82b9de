format: 1
language: en
name: English
extends: ud
include: [parsers.yaml, rewrite.yaml, bayes.yaml]

lists:
  male_names: {file: lists/male_names.txt}
  female_names: {file: lists/female_names.txt}
  male_nouns: {file: lists/male_nouns.txt}
  female_nouns: {file: lists/female_nouns.txt}
  person_nouns: {file: lists/person_nouns.txt}
  speech_verbs: {file: lists/speech_verbs.txt}
tables:
  demonyms: {file: lists/demonyms.tsv}

pronouns:
  - {forms: [i, me, my, mine, myself], person: 1, number: Sing}
  - {forms: [we, us, our, ours, ourselves, "'s"], person: 1, number: Plur}
  - {forms: [you, your, yours, yourself, yourselves], person: 2}
  - {forms: [he, him, his, himself], person: 3, number: Sing, gender: Masc, animacy: Anim}
  - {forms: [she, her, hers, herself], person: 3, number: Sing, gender: Fem, animacy: Anim}
  - {forms: [it, its, itself], person: 3, number: Sing, gender: Neut, animacy: Inan}
  - {forms: [they, them, their, theirs, themselves], person: 3, number: Plur}

classes:
  possessive: mention.head.Poss == "Yes"
  reflexive: mention.head.Reflex == "Yes"

attributes:
  gender:
    - {when: mention.head.lemma in male_nouns or mention is name and mention.head.lemma in male_names, value: "Masc"}
    - {when: mention.head.lemma in female_nouns or mention is name and mention.head.lemma in female_names, value: "Fem"}
  animacy:
    - {when: mention.gender is not missing or mention.head.lemma in person_nouns, value: "Anim"}
    - {when: mention is nominal, value: "Inan"}

schemes:
  gum:
    description: GUM.
    relations:
      relative_pronoun: {enabled: false}
