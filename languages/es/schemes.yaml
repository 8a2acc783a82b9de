# Annotation conventions.
schemes:
  ancora:
    description: "AnCora: zero subjects, relative pronouns, appositions, and clauses that a pronoun sums up."
    classes:
      clitic_host: word.next.parent == word and word.next.lower in ["le", "les", "lo", "la", "los", "las", "me", "nos", "te"] and word.VerbForm in ["Inf", "Ger"] and word.next.udeprel != "expl" and word.next.upos == "PRON"
      comment_clause: >
        word.udeprel in ["advcl", "conj", "parataxis"] and word.upos == "VERB"
        and any(c.lower == "lo" and c.next.lower == "que" and (c.previous.form == "," or c.previous.lower == "por") for c in word.children)
      clause: mention.head.upos in ["VERB", "AUX"]
      nominal: inherited and mention is not clause
      can_antecede: inherited and mention is not clause
    mentions:
      heads:
        verb_with_clitic: word is clitic_host
        comment: word is comment_clause
        commented: word.upos == "VERB" and any(c is comment_clause for c in word.children)
      hide:
        inherent_reflexives: {enabled: true}
        enclitics: mention.head.previous is clitic_host and mention is pronoun and mention is not zero
    relations:
      enclitic:
        trust: true
        forward: true
        when: anaphor.head is clitic_host and antecedent.head == anaphor.head.next
      comment:
        trust: true
        when: anaphor.head is comment_clause and antecedent.head == anaphor.head.parent
