# Names and descriptions.
classes:
  predicate: >
    inherited or mention.head is verbless_predicate and mention.head.own_subject is not missing
  # The tree may hang the article elsewhere.
  definite: inherited or mention.head.previous.lower in articles
  personal: inherited and mention.head.PronType != "Dem"
  # A title or a kind follows its name: "Kovács tanár", "a Tisza folyó".
  close_name: >
    inherited
    or word.upos == "PROPN" and word.udeprel == "nmod" and word.Case == "Nom" and word.position < word.parent.position
    and word.parent.upos == "NOUN" and word.parent is not owned and word.parent is not verbless_predicate
    and word.lower not in articles and word.next_noun == word.parent
    and (word.parent is kind_of_name or word.next.lemma in name_labels)
  kind_of_name: >
    word.lemma in person_nouns or word is title or word.lemma in organisation_nouns or word.lemma in place_nouns
    or word.form != word.lower
  # "Kell" and "lehet" have no subject, and the infinitive under them has anyone for one.
  non_referring: >
    inherited
    or mention is zero and mention.head is subject
    and (mention.head.parent.lemma in impersonal_verbs
         or mention.head.parent.VerbForm == "Inf" and mention.head.parent.Person is missing
         and mention.head.parent.parent.lemma in impersonal_verbs)

attributes:
  case: last(mention.name_words).Case

definitions:
  # The article marks what is known, however long ago it was said.
  near: sentence_distance <= 40
  # An owner is a plain noun before the thing owned.
  same_owner: >
    anaphor.head is not owned
    or [c.stem for c in anaphor.head.children if c.udeprel == "nmod"]
       subset of [c.stem for c in antecedent.head.children if c.udeprel == "nmod"]

relations:
  # A tagger may take the article that opens a title for a name.
  string_match:
    when: inherited and anaphor.head.lower not in articles
  inflected_name: {enabled: false}
  name_description: {enabled: false}
