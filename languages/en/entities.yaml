# What a mention stands for: its type, gender, number and animacy.
classes:
  human: mention.entity_type == "PER"
  someone: mention.head.lower in ["someone", "somebody", "anyone", "anybody", "everyone", "everybody", "person"]

attributes:
  entity_type:
    - when: mention.head.lower in ["he", "him", "his", "himself", "she", "her", "hers", "herself"] or mention is someone
      value: "PER"
    - {when: mention is pronoun, value: "_"}
    - {when: mention is event, value: "EVENT"}
    - when: mention.head is year or mention.head.lemma in time_nouns and mention is not person_name
      value: "TIME"
    - {when: mention is person_name, value: "PER"}
    - {when: mention is organisation_name, value: "ORG"}
    - {when: mention is place_name, value: "LOC"}
    - when: mention.head.lemma in person_nouns or mention.head.lemma in male_nouns or mention.head.lemma in female_nouns or mention.head.lemma == "people"
      value: "PER"
    - when: mention.head.lemma in organisation_nouns or mention.head.lemma in group_nouns
      value: "ORG"
    - {when: mention.head.lemma in place_nouns or mention.head.lemma in facility_nouns, value: "LOC"}
    - {when: mention.head.lemma in animal_nouns, value: "ANIMAL"}
    - when: mention is name and mention.head is subject and mention.head.parent.lemma in human_subject_verbs
      value: "PER"
    - {when: mention is name or mention.head.upos != "NOUN" or mention.head.lemma == "one", value: "_"}
    - value: "THING"
  gender:
    - {when: mention is coordination or mention is not human, value: "_"}
    - {when: mention.title_word.lower in male_titles, value: "Masc"}
    - {when: mention.title_word.lower in female_titles, value: "Fem"}
    - when: mention is name and mention.first_part in male_names and mention.first_part not in female_names
      value: "Masc"
    - when: mention is name and mention.first_part in female_names and mention.first_part not in male_names
      value: "Fem"
    - {when: mention.head.lemma in male_nouns, value: "Masc"}
    - {when: mention.head.lemma in female_nouns, value: "Fem"}
  animacy:
    - {when: mention is human, value: "Anim"}
    - when: mention.entity_type in ["TIME", "ORG", "LOC", "THING", "EVENT"]
      value: "Inan"
    - when: mention is demonstrative_pronoun and mention.head.Number == "Sing" or mention.head.lower in ["something", "anything", "everything"]
      value: "Inan"
  # Left open where "they" is possible too.
  number:
    - {when: mention is coordination, value: "Plur"}
    - {when: mention is event or mention.head is year, value: "Sing"}
    - when: mention is plural and (mention is not name or mention.entity_type not in ["LOC", "ORG"])
      value: "Plur"
    - {when: mention.entity_type == "ORG" or mention is someone or mention is plural, value: "_"}
    - {when: mention.head.upos == "NUM" and mention.head.lower == "one", value: "Sing"}
    - when: mention.head.upos in ["NUM", "DET", "ADJ"]
      value: "Plur"
    - value: "Sing"
