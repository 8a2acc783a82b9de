# Definiteness and number, which nouns do not mark, and the kind of thing that a word's last characters show.
lists:
  demonstrative_determiners:
    [这, 這, 那, 该, 該, 此, 本, 这些, 這些, 那些, 这个, 這個, 那个, 那個, 这位, 這位, 那位, 这种, 這種, 这家, 這家, 此次, 上述]
  indefinite_determiners: [其他, 其它, 另, 另一, 别的, 別的, 某, 某些, 某种, 某種, 任何, 每, 每个, 每個, 各, 所有, 一些, 有些, 哪]
  plural_words: [这些, 這些, 那些, 一些, 有些, 许多, 許多, 很多, 所有, 各, 们, 們]
  person_endings: [者, 员, 員, 师, 師, 学家, 學家, 作家, 人, 官, 部长, 部長, 市长, 市長]
  organisation_endings: [公司, 集团, 集團, 大学, 大學, 银行, 銀行, 政府, 委员会, 委員會, 协会, 協會, 党, 黨, 队, 隊, 局, 法院]
  place_endings: [国, 國, 省, 市, 县, 縣, 州, 岛, 島, 山, 河, 湖, 海, 洋, 洲, 城, 镇, 鎮, 村]

classes:
  # The determiner may hang from a classifier or a numeral.
  demonstrative: >
    any(c.form in demonstrative_determiners and c.udeprel == "det"
        or c.udeprel in ["clf", "nummod", "det"] and c.previous.form in demonstrative_determiners
        for c in mention.head.children)
  possessed: any(c.upos == "PRON" and c.udeprel == "nmod" for c in mention.head.children)
  definite: mention is demonstrative or mention is possessed
  indefinite: >
    mention is not demonstrative
    and any(c.udeprel in ["nummod", "clf"] or c.form in indefinite_determiners for c in mention.head.children)
    or mention.head.udeprel == "obj" and mention.head.parent.form in ["有", "没有", "沒有"]
  # A bare noun is known if it stands before the verb, or after 把.
  topical: >
    (mention.head is subject or mention.head.deprel == "obl:patient" or mention.entity_type in ["PER", "ORG"])
    and length(mention.head.stem) > 1 and mention.head.form not in ["人们", "人們", "人类", "人類"]
  # A clause before 的 often only describes.
  restricted: mention is not named and any(c.udeprel == "acl" for c in mention.head.children)
  memorable: mention is not coordination and mention.entity_type in ["PER", "ORG"]

attributes:
  owner: first([c for c in mention.head.children if c.upos == "PRON" and c.udeprel == "nmod"])
  # A demonstrative may be joined to its noun, and 们 to a plural.
  stem: replace(lower(word.lemma), "^[该該](?=.)|(?<=.)[们們]$", "")
  number:
    - {when: mention is zero, value: "_"}
    - {when: mention is coordination, value: "Plur"}
    - when: mention.head.form ends with ["们", "們"] or any(c.form in plural_words for c in mention.head.children)
      value: "Plur"
    - when: any(c.udeprel == "nummod" and c.form not in ["一", "1"] for c in mention.head.children) and mention is not named
      value: "Plur"
    - {when: mention.entity_type == "ORG" or mention.head.lemma in group_nouns, value: "_"}
    - {when: 'mention is named or mention is demonstrative or mention.head is title or mention.head.form ends with ["长", "長"]', value: "Sing"}
    - when: any(c.udeprel == "nummod" for c in mention.head.children)
      value: "Sing"
  sex:
    - inherited
    - {when: mention is named and any(w.lemma in female_titles for w in mention.name_words), value: "Fem"}
    - {when: mention is named and any(w.lemma in male_titles for w in mention.name_words), value: "Masc"}
  entity_type:
    - inherited
    - {when: mention.head.lemma ends with organisation_endings, value: "ORG"}
    - {when: mention is name and mention.head.next.lemma in organisation_words, value: "ORG"}
    - {when: mention is name and mention.head.next.lemma in name_suffixes, value: "LOC"}
    - {when: mention is nominal and mention.head.stem ends with person_endings, value: "PER"}
    # A foreign person's names are parted by a dot.
    - when: mention is named and any(w is title or w.previous.form in ["·", "‧", "•"] for w in mention.name_words + mention.proper_words)
      value: "PER"
    - {when: mention is name and mention.head.lemma ends with place_endings, value: "LOC"}
    - {when: mention is name and mention.head is subject and mention.head.parent is speech_verb, value: "PER"}
  # A common noun that no list has for a person is taken for a thing.
  animacy:
    - {when: mention.entity_type == "ORG" or mention.head.lemma in group_nouns, value: "_"}
    - inherited
    - {when: mention is nominal and mention is not named and mention is not coordination and mention.number != "Plur", value: "Inan"}
  gender:
    - {when: mention.entity_type == "ORG", value: "Neut"}
    - inherited
