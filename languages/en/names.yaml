# The parts of a name, and the relations between names.
classes:
  name_part: >
    word.udeprel == "flat" or word.deprel == "nmod:desc" or word.upos == "NUM" and word.previous == word.parent
    or word.udeprel in ["compound", "amod", "nummod"] and word.form matches "[A-Z0-9].*"
    and (word.udeprel != "compound" or word.position < word.parent.position)
  any_title: word.lower in titles or word.lower in male_titles or word.lower in female_titles
  capitalised: mention.head.form != mention.head.lower
  titled: mention.title_word is not missing
  has_given_name: mention.first_part in male_names or mention.first_part in female_names
  # A tagger's label decides. Without one, titles and lists do.
  person_name: >
    mention is name
    and (mention.head.ner == "PER"
         or mention.head.ner is missing and mention.determiner is missing
         and mention is not place_name and mention is not organisation_name
         and (mention is titled or mention is has_given_name
              or any(c.udeprel == "flat" and c.upos == "PROPN" for c in mention.head.children)))
  impersonal_name: mention is name and mention is not person_name
  place_name: >
    mention is name
    and (mention.head.ner in ["GPE", "LOC", "FAC"]
         or mention.head.ner is missing and mention is not titled
         and (mention.head.lower in place_nouns or mention.head.lower in facility_nouns)
         and mention.head == last(mention.name_words)
         and (length(mention.own_name) > 1 or mention.determiner is not missing)
         or mention.head.ner is missing and mention is not titled and mention is not has_given_name
         and (mention.full_name in countries or mention.full_name in cities or mention.full_name in states
              or mention.full_name in places or mention.head.lower in countries or mention.head.lower in cities
              or mention.head.lower in place_nouns))
  organisation_name: >
    mention is name
    and (mention.head.ner == "ORG" or mention.head.next.form == "&"
         or mention.head.ner is missing
         and (last(mention.name_parts).lower in organisation_words or mention.full_name in organisations))

attributes:
  name_parts:
    - when: mention is name
      value: "[w for w in mention.words if w == mention.head or w.parent == mention.head and w is name_part]"
  title_word: first([w for w in mention.name_parts if w is any_title and w != last(mention.name_parts)])
  # The last of its titles, in full: "senator" for "Sen. Ann Lee".
  last_title: last([w.lower for w in mention.name_parts if w is any_title or w.deprel == "nmod:desc"])
  role:
    - when: lookup(short_titles, mention.last_title) is not missing
      value: lookup(short_titles, mention.last_title)
    - {when: mention.last_title != mention.last_part, value: mention.last_title}
  style:
    - when: mention.title_word.lower in ["mrs", "mrs.", "miss", "lady"]
      value: prefix(mention.title_word.lower, 3)
  # Without titles, roles and suffixes: "Dr. Ann Lee Jr." gives ann, lee.
  own_name: >
    [w.lower for w in mention.name_parts
     if w.lower not in name_suffixes
     and (w == last(mention.name_words) or w is not any_title and w.deprel != "nmod:desc" and w.upos != "NOUN"
          and w.lower not in endearments)]
  first_part: first(mention.own_name)
  last_part: last(mention.own_name)
  full_name:
    - {when: mention is name and length(mention.own_name) == 1, value: mention.first_part}
    - {when: mention is name, value: 'join(mention.own_name, " ")'}
  given_name:
    - when: mention is person_name and length(mention.own_name) > 1 and length(mention.first_part) > 2
      value: mention.first_part
  surname:
    - {when: mention is person_name and length(mention.own_name) > 1, value: mention.last_part}
  country_alias:
    - {when: mention is name and mention.head.form != "Us", value: "lookup(aliases, mention.full_name)"}
  generation: first([prefix(w.lower, 2) for w in mention.name_parts if w.lower in ["jr", "jr.", "sr", "sr."]])
  # What tells apart names with one head: "the University of Pisa", "July 6".
  complement:
    - when: mention.head.lemma in months
      value: first([c.lower for c in mention.head.children if c.upos in ["NUM", "ADJ"]])
    - when: mention is name and mention.head.next.lower in ["of", "for"] and mention is not person_name
      value: first([c.lower for c in mention.head.children if c.deprel == "nmod" and c.upos == "PROPN"])

definitions:
  familiar_name: both are name and lookup(nicknames, anaphor.full_name) == antecedent.first_part
  same_country: anaphor.country_alias == antecedent.country_alias
  same_complement: anaphor.complement is missing or anaphor.complement == antecedent.complement

relations:
  proper_head:
    description: Two names end alike, and the words of one are all in the other.
    when: >
      both are name and anaphor.last_part == antecedent.last_part and same_complement
      and (anaphor.own_name subset of antecedent.own_name
           and (anaphor.determiner is not missing or length(anaphor.own_name) > 1)
           or anaphor is person_name and antecedent.own_name subset of anaphor.own_name)
    examples:
      holds: ["We climbed [the Eiffel Tower]. [The Tower] was crowded."]
      fails: ["[The University of Oslo] wrote to [the University of Bergen]."]
  substring:
    description: A name is part of a person's earlier name, or the first word of an organisation's.
    when: >
      both are name and anaphor.determiner is missing and anaphor is not place_name
      and (antecedent is person_name and anaphor.own_name subset of antecedent.own_name
           or antecedent is organisation_name and anaphor is not modifier and anaphor is not human
           and anaphor.full_name == antecedent.first_part)
    examples:
      holds: ["[Helen Drake] won. The judges praised [Drake]."]
      fails: ["[Helen Drake] won. The judges praised [Simon Drake]."]
  nickname:
    description: A familiar form of a person's first name.
    symmetric: true
    when: familiar_name
    examples:
      holds: ["[Robert Hale] was late. We waited for [Bob]."]
  alias:
    description: Two usual names of one country.
    when: same_country
    examples:
      holds: ["She left [Britain]. She missed [the United Kingdom]."]
  demonym:
    description: A word for a people modifies a noun, and stands for their country.
    when: >
      both are name and anaphor is modifier and anaphor is not plural
      and lookup(demonyms, anaphor.head.lemma) == antecedent.full_name
  acronym:
    when: both are capitalised and inherited
  inflected_name: {enabled: false}
