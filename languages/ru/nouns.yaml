classes:
  lasting: mention.entity_type in ["PER", "ORG", "LOC"] or mention.animacy == "Anim"
  topical: >
    mention.number == "Sing" and (mention is lasting or mention.head is subject or occurrences(mention.head.stem) > 3)

definitions:
  near: >
    (sentence_distance <= 4 or sentence_distance <= 15 and anaphor is lasting) and (both are coordination or neither is coordination)
