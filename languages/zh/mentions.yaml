# What is a mention. Treebanks differ: one hangs a name from its title, another splits 们, 国 or 者 off as a particle.
enrich:
  owner_without_particle:
    description: In 他父亲 and 其作品, the pronoun is an owner and no part of a compound.
    when: word.upos == "PRON" and word.udeprel == "compound"
    set: {deprel: "nmod"}
  suffix_as_head:
    description: A suffix that heads its word, as in 委员 + 会, stands for a noun.
    when: word.upos == "PART" and word.udeprel in ["nsubj", "obj", "iobj", "obl", "nmod", "appos", "conj"] and word.previous.parent == word
    set:
      upos:
        - {when: word.previous.upos == "PROPN", value: "PROPN"}
        - value: "NOUN"
      lemma: word.previous.form + word.form
  name_before_title:
    description: In 王明先生 and 林肯总统, the name heads the mention.
    when: >
      word.upos == "PROPN" and word.udeprel in ["compound", "nmod"] and word.parent is title and word is not place_word
      and (word.next == word.parent or last(word.children).udeprel == "flat" and last(word.children).next == word.parent)
    promote: {parent_as: "flat"}
  name_before_kind:
    description: So it does in 泰山山脉 and 索尼公司, but not in 美国公司.
    when: >
      word.upos == "PROPN" and word.udeprel == "compound" and word.next == word.parent and word.parent.upos == "NOUN"
      and (word.parent.lemma in name_suffixes or word.parent.lemma in organisation_words and word is not place_word)
    promote: {parent_as: "compound"}

mentions:
  heads:
    noun: >
      inherited and word.deprel != "obl:tmod" and word.lemma not in relational_nouns and word is not name_prefix
      and word is not close_apposition
    # 美国 in 美国政府 names the country.
    modifying_name: >
      word.upos == "PROPN" and word.udeprel == "compound" and word.parent.upos == "NOUN" and length(word.form) > 1
  cut:
    apposition: word.udeprel == "appos" and word is not close_apposition
    localiser: word.deprel == "case:loc"

lists:
  name_suffixes: [山脉, 山脈, 帝国, 帝國, 王朝, 王国, 王國, 公国, 公國, 共和国, 共和國, 半岛, 半島, 群岛, 群島, 市, 省, 州, 县, 縣, 河, 山, 湖, 岛, 島]
  pauses: ["，", "（", "(", "：", "、", "——"]
  relational_nouns:
    [其中, 之间, 之間, 方面, 时候, 時候, 目前, 现在, 現在, 当时, 當時, 同时, 同時, 期间, 期間, 以后, 以後, 之后, 之後, 之前, 例子, 次]
  # Pronouns for a whole statement, a manner or a place, and question words.
  vague_pronouns:
    [这, 這, 那, 此, 之, 这样, 這樣, 那样, 那樣, 这里, 這裡, 這裏, 那里, 那裡, 那裏, 什么, 什麼, 甚麼, 甚麽, 什麽, 谁, 誰, 哪, 哪里, 哪裡, 何]

classes:
  place_word: word.lemma in countries or word.lemma in cities or word.ner in ["GPE", "LOC"]
  # The first half of a name in two words: 王 + 明.
  name_prefix: word.upos == "PROPN" and word.udeprel in ["compound", "nmod"] and word.next == word.parent and word.parent.upos == "PROPN"
  non_referring: >
    mention is pronoun and mention.head.form in vague_pronouns or mention is nominal and mention is idiomatic
  # With no pause before it: 他们两人, 电影《春天》.
  close_apposition: >
    word.udeprel == "appos" and word.upos != "PRON" and word.position > word.parent.position
    and word.parent.next.form not in pauses and not any(c.form in pauses and c.position < word.position for c in word.children)
  # A name right after a noun makes one mention with it: 画家王明.
  close_name: >
    word.upos == "PROPN" and word.udeprel in ["appos", "flat"] and word.position > word.parent.position
    and word.parent.upos == "NOUN" and word.previous.form not in pauses
  name_part: inherited or word is name_prefix
  inherent_reflexive: false
