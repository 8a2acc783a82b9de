# The pronouns, and how those of the third person find their antecedents.
pronouns:
  - {forms: [i, me, my, mine, myself], person: 1, number: Sing, animacy: Anim}
  - {forms: [we, us, our, ours, ourselves, "'s", ’s], person: 1, number: Plur}
  - {forms: [you, your, yours, yourself, yourselves, ya, ye, thou, thee, thy, thine, thyself], person: 2}
  - {forms: [he, him, his, himself], person: 3, number: Sing, gender: Masc, animacy: Anim}
  - {forms: [she, her, hers, herself], person: 3, number: Sing, gender: Fem, animacy: Anim}
  - {forms: [it, its, itself], person: 3, number: Sing, gender: Neut, animacy: Inan}
  - {forms: [they, them, their, theirs, themselves, "'em", ’em, em], person: 3, number: Plur}

classes:
  possessive: mention.head.lower in ["my", "our", "your", "thy", "his", "its", "their"] or mention.head.Poss == "Yes"
  reflexive: mention is pronoun and mention.head.lower ends with ["self", "selves"]
  he_or_she: mention is personal and mention.gender in ["Masc", "Fem"]
  neuter: mention is personal and mention.gender == "Neut"

pronoun_resolution:
  anaphors: mention is personal and mention is not participant and mention.head.udeprel != "expl" and mention.head.lower != "one"
  candidates: >
    sentence_distance <= 5 and mention_distance <= 30
    and antecedent is not participant and antecedent is not relative and antecedent is not reflexive
    and antecedent is not event and antecedent.head.udeprel != "expl"
    and not (antecedent.head == anaphor.head.parent and antecedent is not coordination)
  preferences:
    previous_sentence: sentence_distance == 1
    owner: antecedent.head.deprel == "nmod:poss"
    modifier: antecedent is modifier
    inside_noun_phrase: antecedent.head.deprel == "nmod"
    adverbial: antecedent.head.udeprel == "obl"
    conjunct: antecedent.head.udeprel == "conj" or antecedent != antecedent.head.phrase
    indefinite: antecedent is indefinite
    time: antecedent.entity_type == "TIME"
    light: antecedent is light
    demonstrative: antecedent is demonstrative_pronoun
    other_voice: anaphor.speaker != antecedent.speaker
    other_paragraph: anaphor.paragraph != antecedent.paragraph
    possessive_nearby: anaphor is possessive and sentence_distance == 0
    higher_subject: antecedent.head == anaphor.head.parent.parent.clause_subject
    contains_pronoun: last(antecedent.words).position > anaphor.head.position
    frequent: log(antecedent.chain_size)
