# What is a mention, and which pronouns and nouns refer to nothing.
enrich:
  attributive_pronoun:
    description: Treebanks tag "dieser", "kein" and "alle" before a noun as pronouns. They are determiners.
    when: word.xpos in ["PDAT", "PIAT", "PIDAT", "PWAT"] and word.parent.position > word.position and word.lower not in genitive_demonstratives
    set: {upos: "DET", deprel: "det"}
  pronoun_type:
    description: Only the tag tells the uses of "der" apart, as FEATS often has "Dem,Rel".
    when: lookup(pronoun_types, word.xpos) is not missing
    set: {PronType: 'lookup(pronoun_types, word.xpos)'}

mentions:
  heads:
    adjective: >
      word.upos == "ADJ" and word.udeprel in ["nsubj", "obj", "iobj", "obl", "nmod"]
      and any(c.udeprel == "det" for c in word.children)

tables:
  pronoun_types: {PDS: Dem, PDAT: Dem, PRELS: Rel, PRELAT: Rel, PIS: Ind, PIAT: Ind, PWS: Int, PWAT: Int}

lists:
  genitive_demonstratives: [dessen, deren]
  # Verbs whose subject "es" is usually empty: "es gibt", "es geht um", "es heißt".
  impersonal_verbs:
    [geben, gehen, handeln, heißen, gelten, scheinen, kommen, fehlen, mangeln, bedürfen, brauchen, gelingen, reichen,
     genügen, lohnen, stimmen, dauern, aussehen, klingeln, klopfen, passieren, geschehen]
  # Nouns of set phrases: "auf jeden Fall", "im Grunde", "zur Verfügung".
  idiom_nouns:
    [fall, grund, ende, anfang, beispiel, tat, regel, verfügung, sinn, rahmen, lauf, prinzip, gegenteil, gegensatz, teil,
     seite, weise, art, mal, blick, hand, folge, zeit, moment, augenblick, vergleich, weg, linie, zukunft, frage]

classes:
  non_referring: >
    mention is pronoun
    and (mention.head.PronType in ["Int", "Neg"] and mention is not whoever or mention is dummy_pronoun or mention.head.lower == "man")
    or mention is nominal and mention is idiomatic
  whoever: mention.head.lower == "wer" and mention.head.parent.udeprel != "root"
  idiomatic: >
    inherited or mention.head.lemma in idiom_nouns and mention.head is has_adposition and mention is not demonstrative
  # "Es" stands for a thing only as the subject or object of a plain clause.
  dummy_pronoun: >
    mention.head.lower in ["es", "'s", "’s"]
    and (mention.head is subject
         and (mention.head.parent.lemma in weather_verbs or mention.head.parent.lemma in impersonal_verbs
              or mention.head.parent.upos in ["NOUN", "PROPN", "PRON"] or mention.head.parent.finite_verb.Number == "Plur")
         or any(c is announced_clause for c in mention.head.parent.children))
  announced_clause: >
    word.udeprel == "csubj" or word.udeprel in ["ccomp", "xcomp"] and word.position > word.parent.position
  inherent_reflexive: mention.head.lower == "sich" and mention.head is not has_adposition
