# What a mention stands for: its type, gender, animacy and number.
classes:
  human: mention.entity_type == "PER"
  # "Ford" can be a person or a firm, and "Paris" a person where it speaks.
  ambiguous_name: >
    mention is name and length(mention.name_parts) == 1
    and (mention.head.lower in organisations and mention is person_name
         or mention.head is subject and mention.head.parent is human_predicate and mention.head.lower in cities)
  acting_name: >
    mention is titled
    or mention.head is subject
    and (mention.head.parent is human_predicate or mention.head.parent.previous.form in closing_quotes)
  someone: mention.head.lower in ["someone", "somebody", "anyone", "anybody", "everyone", "everybody", "person"]
  person_noun: >
    word.lemma in person_nouns or word.lemma in male_nouns or word.lemma in female_nouns or word.lemma == "people"

attributes:
  # Fewer mentions share this than share the name if, anywhere in the document, the name acts as a person's.
  idle_name:
    - {when: mention is name and mention is not acting_name, value: mention.last_part}
  entity_type:
    - {when: mention is he_or_she or mention is someone, value: "PER"}
    - {when: mention is pronoun, value: "_"}
    - {when: mention is event, value: "EVENT"}
    - {when: mention is ambiguous_name, value: "_"}
    - {when: mention is person_name, value: "PER"}
    - {when: mention.head is year or mention.head.lemma in time_nouns, value: "TIME"}
    - {when: mention is organisation_name, value: "ORG"}
    - {when: mention is place_name, value: "LOC"}
    - {when: mention.head is person_noun, value: "PER"}
    - {when: mention.head.lemma in organisation_nouns or mention.head.lemma in group_nouns, value: "ORG"}
    - {when: mention.head.lemma in place_nouns or mention.head.lemma in facility_nouns, value: "LOC"}
    - {when: mention.head.lemma in animal_nouns, value: "ANIMAL"}
    - when: >
        mention is name
        and (mention is acting_name
             or mention.determiner is missing and occurrences(mention.idle_name) < occurrences(mention.last_part))
      value: "PER"
    - {when: mention.head.upos == "NOUN" and mention.head.lemma != "one", value: "THING"}
  sex:
    - {when: mention is pronoun or mention is coordination or mention is not human, value: "_"}
    - {when: mention.title_word.lower in male_titles, value: "Masc"}
    - {when: mention.title_word.lower in female_titles, value: "Fem"}
    - {when: mention.first_part in male_names and mention.first_part not in female_names, value: "Masc"}
    - {when: mention.first_part in female_names and mention.first_part not in male_names, value: "Fem"}
    - {when: mention.head.lemma in male_nouns, value: "Masc"}
    - {when: mention.head.lemma in female_nouns, value: "Fem"}
  gender: mention.sex
  # An animal, or a name of unknown type, can be "he", "she" or "it".
  animacy:
    - {when: mention is human, value: "Anim"}
    - {when: mention.entity_type is not missing and mention.entity_type != "ANIMAL", value: "Inan"}
    - when: mention.head.lower in ["this", "that", "something", "anything", "everything"]
      value: "Inan"
  # Left open where a singular noun can be "they": "the team", "someone", "any student".
  number:
    - {when: 'mention is coordination or mention.head.lower in ["everyone", "everybody"]', value: "Plur"}
    - when: >
        mention.head.lemma in quantity_nouns and mention.head.next.lower == "of"
        and any(c.deprel == "nmod" and c.Number == "Plur" for c in mention.head.children)
      value: "Plur"
    - {when: mention is event or mention.head is year, value: "Sing"}
    - when: mention is plural and (mention is not name or mention.entity_type not in ["LOC", "ORG"])
      value: "Plur"
    - {when: mention.entity_type == "ORG" or mention is someone or mention is plural, value: "_"}
    - when: >
        mention.determiner.lemma in ["a", "any", "every", "each", "another"] and mention is common and mention is human
        and mention.sex is missing
      value: "_"
    - when: mention.head.upos in ["NUM", "DET", "ADJ"] and mention.head.lower not in ["one", "another", "each"]
      value: "Plur"
    - value: "Sing"
