# Annotation conventions.
schemes:
  ancora:
    description: "AnCora: zero subjects, relative pronouns, appositions, and clauses that a pronoun sums up."
    classes:
      clitic_host: word.next.parent == word and word.next.lower in ["le", "les", "lo", "la", "los", "las", "me", "nos", "te"] and word.VerbForm in ["Inf", "Ger"] and word.next.udeprel != "expl" and word.next.upos == "PRON"
      comment_clause: >
        word.udeprel in ["advcl", "conj", "parataxis"] and word.upos == "VERB"
        and any(c.lower == "lo" and c.next.lower == "que" and (c.previous.form == "," or c.previous.lower == "por") for c in word.children)
      summing_pronoun: mention.head.lower in ["ello", "esto", "eso"]
      clause: mention.head.upos in ["VERB", "AUX"]
      nominal: inherited and mention is not clause
      can_antecede: inherited and mention is not clause
    attributes:
      clause_summed_up:
        - when: any(c.udeprel == "advcl" and c.position < mention.head.position for c in mention.head.parent.children)
          value: last([c for c in mention.head.parent.children if c.udeprel == "advcl" and c.position < mention.head.position])
        - {when: mention.head.parent.udeprel == "conj", value: mention.head.parent.parent}
        - {when: mention.head.index <= 4, value: "first([w for w in [mention.head.preceding, mention.head.preceding.preceding, mention.head.preceding.preceding.preceding, mention.head.preceding.preceding.preceding.preceding] if w.sentence < mention.head.sentence]).root"}
    mentions:
      heads:
        verb_with_clitic: word is clitic_host
        comment: word is comment_clause
        commented: word.upos == "VERB" and any(c is comment_clause for c in word.children)
        statement: word.upos == "VERB" and (word.udeprel in ["root", "advcl"] or any(c.udeprel == "conj" for c in word.children))
      hide:
        lone_clauses: mention is clause and mention.chain_size == 1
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
      summary:
        trust: true
        when: anaphor is summing_pronoun and antecedent.head == anaphor.clause_summed_up
