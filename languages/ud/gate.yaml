# The evidence by which the learner judges relations.
gate:
  # A known noun said again with no new words, a name or its part, or the same party to a conversation.
  anchored: >
    anaphor is anaphoric and same_head and same_number and adds_no_modifier
    or both are named and anaphor.proper_words is not missing
       and (anaphor.proper_words.stem subset of antecedent.proper_words.stem
            or antecedent.proper_words is not missing
               and antecedent.proper_words.stem subset of anaphor.proper_words.stem)
    or both are participant and anaphor.voice == antecedent.voice and same_number
    or anaphor is participant and anaphor.voice == antecedent
    or antecedent is participant and antecedent.voice == anaphor
  # A noun inside another's phrase, two conjuncts, two dependents of one word, or two names in one clause.
  unlikely: >
    sentence_distance == 0 and anaphor is not pronoun and anaphor.head.udeprel != "appos"
    and antecedent.head.udeprel != "appos" and neither is predicate
    and (anaphor.head in antecedent.words
         or anaphor.head.parent == antecedent.head and anaphor.head.udeprel in ["conj", "nmod", "compound", "flat"]
         or anaphor.head.parent == antecedent.head.parent and anaphor.head.udeprel != "xcomp"
            and antecedent.head.udeprel != "xcomp" and antecedent is not pronoun
         or both are name and not same_head and mention_distance <= 2)
    or anaphor.head.udeprel == "conj" and anaphor.head.parent == antecedent.head and anaphor is not predicate
  anchorable: both are nominal or anaphor is name or either is participant
  repeats: same_head
  agree: >
    same_number and anaphor.animacy agrees with antecedent.animacy
    and (neither is pronoun or anaphor agrees with antecedent)
  parallel: >
    anaphor.head.upos == antecedent.head.upos
    and [anaphor.determiner.lemma] == [antecedent.determiner.lemma]

attributes:
  voice:
    - {when: mention is first_person, value: mention.speaker}
    - {when: mention is second_person, value: mention.addressee}
