# Dropped subjects. The verb shows no person or number, so a zero is added only where a topic runs on:
# in a main clause with no subject that is not a question, a command or about what exists.
enrich:
  dropped_subject:
    enabled: true
    when: word is subjectless and word is not impersonal
    insert: {upos: "PRON", deprel: "nsubj", before: word.clause_start, PronType: "Prs", Person: "3"}

lists:
  impersonal_verbs:
    [有, 没有, 沒有, 没, 沒, 是, 存在, 出现, 出現, 发生, 發生, 据说, 據說, 据悉, 據悉, 例如, 比如, 包括, 可见, 可見, 请, 請, 谢谢, 謝謝, 需要]
  # Words that show that a clause tells of an event.
  aspect_markers: [了, 过, 過, 着, 著, 曾, 曾经, 曾經, 已, 已经, 已經, 又, 便, 才, 随后, 隨後, 后来, 後來, 然后, 然後, 于是, 於是, 被]

classes:
  has_subject: any(c.udeprel in ["nsubj", "csubj"] for c in word.children)
  subjectless: >
    word.udeprel == "root" and word.upos == "VERB" and word is not has_subject
    and any(c.form in aspect_markers for c in word.children)
    and not any(c is has_subject and c.position < word.position and c.udeprel != "ccomp" for c in word.children)
  impersonal: >
    word.form in weather_verbs or word.form in impersonal_verbs
    or any(c.form in ["？", "?", "！", "!", "吧"] for c in word.children)

attributes:
  clause_start:
    - when: word.previous.parent == word and word.previous.upos in ["ADV", "AUX"]
      value: word.previous
    - value: word
