# The evidence by which the learner judges relations.
gate:
  anchored: >
    neither is pronoun and lower(anaphor.head.lemma) == lower(antecedent.head.lemma)
    and anaphor.number agrees with antecedent.number and anaphor is not indefinite
    and anaphor.modifiers.lemma subset of antecedent.modifiers.lemma
    or both are name and anaphor.name_words.lemma subset of antecedent.name_words.lemma
    or both are first_person and anaphor.speaker == antecedent.speaker and anaphor.number == antecedent.number
    or both are second_person and anaphor.addressee == antecedent.addressee
  anchorable: both are nominal or both are name or anaphor is name or both are participant
  repeats: lower(anaphor.head.lemma) == lower(antecedent.head.lemma)
  agree: >
    anaphor.number agrees with antecedent.number and anaphor.animacy agrees with antecedent.animacy
    and (neither is pronoun or anaphor agrees with antecedent)
  parallel: >
    anaphor.head.upos == antecedent.head.upos
    and [anaphor.determiner.lemma] == [antecedent.determiner.lemma]
