# Pairs that no chain may hold.
lists:
  spatial_prepositions:
    [with, before, behind, around, round, about, beside, within, near, above, below, beneath, under]

classes:
  # "She went with her" is about two people, and "she took it with her" about one.
  companion: >
    mention.head.previous.lower in ["with", "about"] and mention.head.parent.lemma != "look"
    and not any(c.udeprel == "obj" for c in mention.head.parent.children)

constraints:
  co_arguments:
    description: Two arguments of one verb differ, unless one is reflexive or says where, as in "he looked about him".
    never: >
      anaphor.head.parent == antecedent.head.parent and anaphor.head is argument and antecedent.head is argument
      and neither is reflexive and neither is participant and anaphor.head != antecedent.head
      and not (anaphor is pronoun and anaphor.head.previous.lower in spatial_prepositions and anaphor is not companion)
    examples:
      holds: ["[Simon] praised [him]."]
      fails: ["[Simon] looked behind [him]."]
  own_object:
    description: In "asked Bo to call him", the object differs from whoever does it.
    never: >
      anaphor.head.udeprel in ["obj", "iobj"] and anaphor.head.parent.udeprel in ["xcomp", "conj"]
      and anaphor is third_person_pronoun and antecedent == anaphor.head.binder.phrase
    examples:
      holds: ["Simon asked [Peter] to help [him]."]
      fails: ["[Simon] asked Peter to help [him]."]
  third_party:
    description: A quotation's "he" or "she" is not its speaker.
    never: >
      anaphor is he_or_she and anaphor.quote is not missing and antecedent == anaphor.speaker
      or antecedent is he_or_she and antecedent.quote is not missing and anaphor == antecedent.speaker
    examples:
      holds: ['"[He] is late," said [Simon].']
  different_speakers:
    description: The "I" of one speaker in a transcript is not that of another.
    never: both are labelled_self and anaphor.speaker != antecedent.speaker
    examples:
      holds: ["[I] rang twice. [I] heard, madam."]
  different_genders:
    description: No chain is of two genders.
    never: anaphor.gender not agrees with antecedent.gender
    examples:
      holds: ["[Mr. Drake] thanked [Mrs. Drake]."]
  different_first_names:
    description: Full names with different initials are of different people.
    never: both are person_name and prefix(anaphor.given_name, 1) not agrees with prefix(antecedent.given_name, 1)
    examples:
      holds: ["[Helen Drake] thanked [Nora Drake]."]
      fails: ["[Helen Drake] won. The judges praised [Drake]."]
  different_surnames:
    description: Full names with different surnames are of different people.
    never: both are person_name and anaphor.surname not agrees with antecedent.surname
  different_styles:
    description: '"Mrs", "Miss" and "Lady" with one surname are different women.'
    never: both are name and anaphor.style not agrees with antecedent.style
    examples:
      holds: ["[Mrs. Drake] thanked [Miss Drake]."]
  different_generations:
    description: '"Jr." is not "Sr.".'
    never: both are name and anaphor.generation not agrees with antecedent.generation
  own_modifier:
    description: A noun differs from its owner, unless it is a predicate.
    never: >
      antecedent.head.deprel == "nmod:poss" and antecedent.head.parent == anaphor.head and anaphor is not predicate
