# Case endings and word order say more than a doubtful tree does.
lists:
  personal_lemmas: [én, te, ő, ti, ők, ön, önök, maga, önmaga, saját]
  articles: [a, az]
  conjunctions_of_time: [amikor, mikor, miközben, mielőtt, miután, amíg, míg, amint, ahogy, ahogyan, amióta, mióta, mialatt, mihelyt]
  name_labels: [című, nevű, elnevezésű]

classes:
  comma: word.form == ","
  nominative: word.Case == "Nom" and word.upos in ["NOUN", "PROPN", "PRON"]
  owned: word.Person[psor] is not missing and word.upos in ["NOUN", "PROPN"]
  # It ends the run of words that can stand before a noun.
  phrase_end: >
    word.upos in ["NOUN", "PROPN", "VERB", "AUX", "ADP", "SCONJ"] and word.udeprel != "flat" and word is not empty
    or word.form in [",", ".", ":", ";", "("]
  # A noun that is the whole predicate: the third person of "van" is not said in the present.
  verbless_predicate: >
    word.udeprel == "root" and word.upos in ["NOUN", "ADJ"] and word.Case == "Nom"

attributes:
  next_noun:
    - {when: word.next is phrase_end, value: word.next}
    - {when: word.next.next is phrase_end, value: word.next.next}
    - {when: word.next.next.next is phrase_end, value: word.next.next.next}
    - {when: word.next.next.next.next is phrase_end, value: word.next.next.next.next}
    - value: word.next.next.next.next.next

enrich:
  pronominal_adverb:
    description: Adverbs such as "úgy" and "akkor" are no personal pronouns.
    when: >
      word.upos == "PRON" and word.PronType == "Prs" and word is not empty and word.lemma not in personal_lemmas
      and word.Person != "1" and word is not listed_pronoun
    set: {upos: "ADV", deprel: "advmod"}
  demonstrative_determiner:
    description: In "ezt a házat", the demonstrative belongs to the noun whose case it repeats.
    when: >
      word.PronType == "Dem" and word.lemma in ["ez", "az", "ugyanez", "ugyanaz"] and word.next.lower in articles
      and word.next_noun.upos == "NOUN" and word.Case == word.next_noun.Case and word.next_noun not in word.descendants
    set: {upos: "DET", deprel: "det", parent: word.next_noun}
  oblique_subject:
    description: A subject is in the nominative.
    when: word.udeprel == "nsubj" and word.Case is not missing and word.Case not in ["Nom", "Dat"]
    set: {deprel: "obl"}
  verbless_subject:
    description: With no verb, the nominative that opens the sentence is its subject.
    when: >
      word is nominative and word.root is verbless_predicate and word.root.own_subject is missing
      and word.udeprel == "nmod" and (word.index == 1 or word.previous.index == 1 or word.previous.previous.index == 1)
      and (word.next_noun is not owned or word.upos == "PROPN" and word.next_noun != word.next)
    set: {deprel: "nsubj", parent: word.root}
  conjunction_of_time:
    description: Words such as "amikor" and "miközben" join clauses, unless they follow a noun of time.
    when: >
      word.PronType == "Rel" and word.lower in conjunctions_of_time
      and word.noun_before_clause.lemma not in time_nouns
    set: {upos: "SCONJ", deprel: "mark"}
  name_before_label:
    description: In "a Tisza nevű hajó", the name belongs to the noun after the label.
    when: >
      word.upos == "PROPN" and word.parent.lemma in name_labels and word.parent.parent.upos == "NOUN"
    set: {deprel: "nmod", parent: word.parent.parent}
