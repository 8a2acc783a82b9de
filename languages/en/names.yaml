# The parts of a name.
classes:
  name_part: >
    word.udeprel == "flat" or word.deprel == "nmod:desc"
    or word.udeprel in ["compound", "amod", "nummod"] and word.form matches "[A-Z0-9].*"
  any_title: word.lower in titles or word.lower in male_titles or word.lower in female_titles
  titled: mention.title_word is not missing
  person_name: >
    mention is name
    and (mention.head.ner == "PER"
         or mention.head.ner is missing and mention.determiner is missing and mention is not place_name
         and mention is not organisation_name
         and (mention is titled or mention.first_part in male_names or mention.first_part in female_names
              or any(c.udeprel == "flat" and c.upos == "PROPN" for c in mention.head.children)))
  place_name: >
    mention is name
    and (mention.head.ner in ["GPE", "LOC", "FAC"]
         or mention.head.ner is missing and mention is not titled and mention.first_part not in male_names
         and mention.first_part not in female_names
         and (mention.head.lower in countries or mention.head.lower in cities or mention.head.lower in states
              or mention.head.lower in place_nouns or mention.head.lower in facility_nouns
              or mention.full_name in places or mention.full_name in countries))
  organisation_name: >
    mention is name
    and (mention.head.ner == "ORG"
         or mention.head.ner is missing
         and (mention.last_part in organisation_words or mention.full_name in organisations))

attributes:
  name_parts: >
    [w for w in mention.words if w == mention.head or w.parent == mention.head and w is name_part]
  title_word: first([w for w in mention.name_parts if w is any_title and w != last(mention.name_parts)])
  # Without titles, roles and suffixes.
  own_name: >
    [w.lower for w in mention.name_parts
     if w == last(mention.name_words) and w.lower not in name_suffixes
     or w is not any_title and w.deprel != "nmod:desc" and w.upos != "NOUN" and w.lower not in name_suffixes]
  first_part: first(mention.own_name)
  last_part: last(mention.own_name)
  full_name: replace(join([" " + t for t in mention.own_name]), "^ ", "")
  given_name:
    - when: mention is person_name and length(mention.own_name) > 1 and length(mention.first_part) > 2
      value: mention.first_part
  given_initial: prefix(mention.given_name, 1)
  surname:
    - {when: mention is person_name and length(mention.own_name) > 1, value: mention.last_part}
