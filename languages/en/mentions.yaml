# What is a mention, and what refers to nothing.
mentions:
  heads:
    noun: >
      word is noun and word is not empty
      and word.udeprel not in ["flat", "fixed", "goeswith", "compound"] and word.deprel != "nmod:desc"
    pronoun: word.upos == "PRON" and word is not empty and word.udeprel not in ["fixed", "flat", "expl", "dep"]
    name_modifier: word.upos == "PROPN" and word.udeprel == "compound" and word is separable
    number: >
      word.upos in ["NUM", "SYM", "X"] and word is not empty
      and word.udeprel not in ["nummod", "flat", "compound", "discourse", "punct", "cc", "case", "goeswith", "dep"]
    year: word is year and word.udeprel != "flat"
    quantifier: word.upos in ["ADJ", "DET"] and word is not empty and word.udeprel in ["nsubj", "obj", "appos", "iobj"]
    event: {when: word is event_head, keep: word.udeprel != "mark"}
    untagged_zero: {enabled: false}
  cut:
    emphatic: word.Reflex == "Yes"
    adverb: word.udeprel == "advmod" and word.parent is has_copula
  # A bare noun is often a term that is said again, so only these count as likely singletons.
  singleton: mention is common and (mention is quantified or mention.determiner.lemma == "a")
  drop:
    # "The king himself".
    emphatic: mention is reflexive and mention.head.deprel == "nmod:unmarked"
    # "In fact", "of course".
    set_phrase: >
      mention is common and mention.head.lemma in light_nouns and mention.head.udeprel in ["obl", "nmod", "advmod"]
      and mention is not plural and mention.determiner is missing and mention.owner is missing
    # "8 January" is one mention.
    month_of_date: >
      mention.head.lemma in months and mention.head.parent.upos == "NUM" and mention.head is not has_adposition
    # "A lot of beaches" is one mention.
    counted: mention.head.deprel == "nmod" and mention.head.parent.lemma in counting_nouns and mention is bare
  hide:
    place_complement: mention is place_complement
  chain_needs: mention is not modifier

classes:
  # A name that refers though it modifies: "Acme" in "Acme shares", but not in "Acme Corp." or "Acme River".
  separable: >
    word.lemma not in months and word.lower not in ["north", "south", "east", "west"] and word is not any_title
    and (word.parent.upos != "PROPN"
         or word.parent.lower not in place_nouns and word.parent.lower not in name_suffixes
         and word.parent.ner != "PER")
  modifier: mention.head.udeprel == "compound"
  name_in_name: >
    mention is name and mention.head.parent.upos == "PROPN"
    and (mention is modifier or mention.head.previous.lower == "of" and mention is not place_name)
  predicate: mention.head is has_copula and mention.head is not has_adposition and mention is not event
  # The name in "the town of Anahuac".
  place_complement: >
    mention is name and mention.head.deprel == "nmod" and mention.head.parent.next.lower == "of"
    and mention.head.parent.lower in ["city", "town", "village", "island", "state", "province", "suburb"]

  event_pronoun: >
    word.lower in ["this", "that"] and word is subject and word.parent.udeprel == "root"
    and (word.parent.upos in ["VERB", "ADV"] and word.parent.lemma not in ["have", "look", "go"]
         or word.parent.lemma == "what")
  # The main verb of a sentence that the next one may stand for.
  event_head: >
    word.udeprel == "root" and word.upos == "VERB" and word.own_subject is not missing
    and last(word.children).following.root.own_subject is event_pronoun
  event: >
    mention.head.upos in ["VERB", "ADJ", "AUX", "ADV"]
    and mention.head.udeprel not in ["nsubj", "obj", "appos", "iobj"]

  non_referring: >
    mention is pronoun
    and (mention.head.PronType in ["Int", "Neg"] and mention.head.PronType != "Rel"
         or mention.head.lower == "it" and mention.head is dummy_it)
  # "That's it", "it rains", "it is late", "it seems that", "it is hard to say", "it was Ann who", "made it hard to".
  dummy_it: >
    word is has_copula or word.previous.lower == "worth"
    or word.udeprel == "obj" and word.next.udeprel == "xcomp" and word.next.upos == "ADJ"
    and word.next.next.lower in ["to", "that", "for"]
    or word is subject
    and (word.parent.lemma in weather_verbs
         or word.parent.lemma in phase_verbs
         and any(c.udeprel == "xcomp" and (c.lemma in weather_verbs or c.lemma in weather_and_time)
                 for c in word.parent.children)
         or word.parent.lemma in temperatures and word.parent.next.lower in ["outside", "inside", "out", "in", "today"]
         or word.deprel == "nsubj:outer" and word.next.next.upos == "ADP"
         or word.parent.lemma in weather_and_time and word.parent is has_copula or word.parent.lower == "freezing"
         or word.parent.lemma == "be" and word.parent.next.lower in weather_and_time
         or word.parent.lemma == "look" and word.parent.next.next.lemma in weather_verbs
         or word.parent.lemma in seeming_verbs and any(c.udeprel in ["ccomp", "advcl"] for c in word.parent.children)
         or any(c.udeprel == "csubj" or c.deprel == "advcl:relcl" for c in word.parent.children)
         or word.parent.upos == "ADJ" and any(c.udeprel == "ccomp" for c in word.parent.children)
         or word.parent.upos in ["PROPN", "PRON"] and any(c.deprel == "acl:relcl" for c in word.parent.children))
