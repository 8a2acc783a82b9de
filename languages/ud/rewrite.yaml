# How `--to rewritten` replaces pronouns. With no knowledge of inflection, only a subject replaces a subject.
rewrite:
  pronouns: mention is replaceable and mention is not possessive and mention.head is subject
  replacements: mention is full_phrase and mention.head is subject
  when: replacement_fits and (anaphor.head.Case is missing or anaphor.head.Case == antecedent.head.Case)
  cut: >
    word.udeprel in ["acl", "appos", "parataxis", "case", "advmod"] or word.Reflex == "Yes"
    or word.form in ["(", "["] or first(word.children).form in ["(", "[", ","] and word.udeprel != "conj"
  lower_case: >
    word.upos != "PROPN" and (word.index == 1 or word.previous.upos in ["PUNCT", "SYM"])
    and word.ner is missing and word is capitalised_once
    or word.upos == "DET" and word.index == 1 and word is capitalised_once
  upper_case: >
    prefix(anaphor.head.form, 1) != prefix(anaphor.head.lower, 1)
    and first(antecedent.words).form not matches "[a-z]+[A-Z].*"

classes:
  capitalised_once: word.form matches "\w[^A-ZÀ-ÞА-Я]*"
  one_person: >
    (mention.animacy == "Anim"
     or mention is name and mention.animacy is missing and mention.determiner is missing and mention.head is capitalised_once)
    and mention is not coordination
  replaceable: >
    mention is personal and mention.person == 3 and mention is not reflexive and mention is not zero
    and mention.head.Clitic is missing and mention.head.form not matches "-.*|.*['’]"
  full_phrase: >
    mention.head.upos in ["NOUN", "PROPN"] and mention is not zero
    and length([w for w in mention.words if w.form in double_quotes]) != 1

lists:
  double_quotes: ['"', “, ”, „, «, »]

definitions:
  # The verb has to go on agreeing, and "my" has to keep its speaker.
  replacement_fits: >
    (anaphor.head is not subject or anaphor.number agrees with antecedent.number)
    and (anaphor.speaker == antecedent.speaker
         or not any(w.mention is participant for w in antecedent.words if w.position <= antecedent.head.position))

# "Ann met Bo. They left."
split_antecedents:
  anaphors: mention.number == "Plur" and mention is personal and mention.person == 3 and mention is not reflexive
  parts: >
    sentence_distance <= 2 and antecedent.number == "Sing" and antecedent is one_person
    and antecedent.head.udeprel in ["nsubj", "obj", "iobj", "obl"] and antecedent is not participant
    and antecedent is not relative and antecedent is not reflexive and anaphor.speaker == antecedent.speaker
    and (anaphor.head.parent != antecedent.head.parent or anaphor is possessive)
  instead_of: >
    antecedent is not pronoun and antecedent is not coordination
    and (sentence_distance >= 3 or sentence_distance == 2 and antecedent.animacy == "Inan")
