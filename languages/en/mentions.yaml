# What is a mention, and which mentions can point back.
mentions:
  heads:
    noun: >
      word is noun and word is not empty
      and word.udeprel not in ["flat", "fixed", "goeswith", "compound"] and word.deprel != "nmod:desc"
    pronoun: >
      word.upos == "PRON" and word is not empty and word.udeprel not in ["fixed", "flat", "expl", "dep"]
    name_modifier: word.upos == "PROPN" and word.udeprel == "compound" and word is separable
    number: >
      word.upos in ["NUM", "SYM", "X"] and word is not empty
      and word.udeprel not in ["nummod", "flat", "compound", "discourse", "punct", "cc", "case", "goeswith", "dep"]
    quantifier: >
      word.upos in ["ADJ", "DET"] and word is not empty and word.udeprel in ["nsubj", "obj", "appos", "iobj"]
    event: {when: word is event_head, keep: word.udeprel != "mark" or word.lower == "to"}
  cut:
    emphatic: word.Reflex == "Yes"
    adverb: word.udeprel == "advmod" and word.parent is has_copula
  drop:
    set_phrase: >
      mention.head.upos == "NOUN" and mention.head.lemma in light_nouns and mention.determiner is missing
      and mention.head.Number == "Sing" and mention.head.udeprel in ["obl", "nmod", "advmod"]
      and mention.owner is missing
  chain_needs: mention is not modifier

classes:
  separable: word.parent.upos != "PROPN" or word.parent.lower not in place_nouns
  # A clause that "this" or "that" in the next sentence may stand for.
  event_head: >
    word.udeprel == "root" and word.upos in ["VERB", "ADJ"]
    and last(word.children).following.root.own_subject is event_pronoun
  event_pronoun: word.lower in ["this", "that"] and word.upos == "PRON"
  event: mention.head.upos in ["VERB", "ADJ", "AUX", "ADV"] and mention.head.udeprel not in ["nsubj", "obj", "appos", "iobj"]
  modifier: mention.head.udeprel == "compound"
  demonstrative_pronoun: mention is pronoun and mention.head is demonstrative_word
  non_referring: >
    mention is pronoun
    and (mention.head.PronType in ["Int", "Neg"] and mention.head.PronType != "Rel"
         or mention.head.lower == "it" and mention.head is dummy_it
         or mention.head.lower == "you" and mention.head is filler_you)
  filler_you: false
  dummy_it: >
    word is subject
    and (word.parent.lemma in weather_verbs
         or word.parent.lemma in ["time", "o'clock", "midnight", "noon"] and word.parent is has_copula
         or any(c.udeprel == "csubj" or c.deprel == "advcl:relcl" for c in word.parent.children)
         or word.parent.lemma in seeming_verbs and any(c.udeprel in ["ccomp", "advcl"] for c in word.parent.children))
  predicate: mention.head is has_copula and mention.head is not has_adposition and mention is not event
  definite: >
    mention is name or mention.determiner.lower in ["the", "this", "that", "these", "those"]
    or mention.owner is not missing
  indefinite: mention is nominal and mention is not definite
  demonstrative: mention.determiner is demonstrative_word
  common: mention.head.upos == "NOUN" and mention is not coordination
  bare: >
    mention is common and mention is not definite and mention.determiner is missing
    and not any(c.udeprel == "nummod" or c.lower in contrasting_words for c in mention.head.children)
  quantified: >
    mention.determiner.lower in quantifiers
    or any(c.lower in contrasting_words for c in mention.head.children)
  light: mention.head.lemma in light_nouns or mention.head.lemma in unit_nouns or mention.head.lemma in quantity_nouns
  plural: mention.head.Number in ["Plur", "Ptan"]

attributes:
  owner: first([c for c in mention.head.children if c.deprel == "nmod:poss"])
  modifiers: >
    [w for w in mention.head.children
     if w.udeprel in ["amod", "nummod", "compound", "nmod", "flat"] and w.upos not in ["DET", "PRON"]
     and w is not empty and w.lower not in resuming_words and w.deprel != "nmod:desc"]
  content: lower(mention.modifiers.lemma)
  noun_form: mention.head.lower
  # Who owns it, as far as one can tell before pronouns are resolved.
  owner_key:
    - {when: mention.owner.pronoun.person == 1, value: '"1" + mention.owner.pronoun.number'}
    - {when: mention.owner.upos == "PRON", value: mention.owner.lower}
