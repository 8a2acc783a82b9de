classes:
  agent: >
    mention is named or mention is personal or mention is relative or mention.entity_type in ["PER", "ORG"]
    or mention.head.lemma in group_nouns or mention.head.lemma in animal_nouns
    or lookup(demonyms, mention.head.lemma) is not missing
  can_antecede: mention is not participant and (mention is not pronoun or mention is personal or mention is relative)
  owner_wanted: mention is possessive and mention is third_person_pronoun
  sentient: >
    mention is third_person_pronoun
    and (mention.head is subject and (mention.head.parent.lemma in human_verbs or mention.head.parent is speech_verb)
         or mention is possessive and (mention.head.parent.lemma in personal_belongings or mention.head.parent.mention is person))
definitions:
  same_voice: anaphor.quote is missing and antecedent.quote is missing or anaphor.quote is not missing and antecedent.quote is not missing
  able: anaphor is not sentient or antecedent is agent
relations:
  unmarked_pronoun: {enabled: false}
pronoun_resolution:
  candidates: >
    sentence_distance <= 3 and mention_distance <= 40 and antecedent is can_antecede and antecedent is not reflexive and antecedent is not appositive
    and not (antecedent.head == anaphor.head.parent and antecedent is not coordination) and able
  preferences:
    earlier_pronoun: {enabled: false}
    parallel_role: {enabled: false}
    agent: antecedent is agent
