# Annotation conventions. No text can tell the learner these, so their relations are trusted.
schemes:
  ancora:
    description: "AnCora: zero subjects, relative pronouns, appositions, predicates, and clauses that a pronoun sums up."
    classes:
      # Each finite conjunct has a zero of its own.
      sharing_subject: inherited and (word.udeprel != "conj" or word.parent.udeprel == "acl")
      # A verb and its clitic are one mention, which the verb heads: "darle".
      clitic_host: >
        word.VerbForm in ["Inf", "Ger"] and word.next.parent == word and word.next.udeprel != "expl"
        and word.next.upos == "PRON" and word.next.lower in ["le", "les", "lo", "la", "los", "las", "me", "nos", "te"]
      # "..., lo que causó protestas"
      comment_clause: >
        word.upos == "VERB" and word.udeprel in ["advcl", "conj", "parataxis"]
        and any(c.lower == "lo" and c.next.lower == "que" and c.previous.lower in [",", "por"] for c in word.children)
      clause: mention.head.upos in ["VERB", "AUX"]
      nominal: inherited and mention is not clause
      can_antecede: inherited and mention is not clause
    attributes:
      clause_summed_up:
        - {when: mention.earlier_adverbial is not missing, value: mention.earlier_adverbial}
        - {when: mention.head.parent.udeprel == "conj", value: mention.head.parent.parent}
        - when: mention.head.index <= 3
          value: >
            first([w for w in [mention.head.preceding, mention.head.preceding.preceding, mention.head.preceding.preceding.preceding]
                   if w.sentence < mention.head.sentence]).root
      earlier_adverbial: >
        last([c for c in mention.head.parent.children if c.udeprel == "advcl" and c.position < mention.head.position])
    mentions:
      heads:
        verb_with_clitic: word is clitic_host
        statement: >
          word.upos == "VERB"
          and (word.udeprel in ["root", "advcl"] or word is comment_clause
               or any(c.udeprel == "conj" or c is comment_clause for c in word.children))
      hide:
        inherent_reflexives: {enabled: true}
        lone_clauses: mention is clause and mention.chain_size == 1
        enclitics: mention is pronoun and mention is not zero and mention.head.previous is clitic_host
    relations:
      enclitic:
        description: A verb with a clitic stands for what the clitic does.
        trust: true
        forward: true
        when: anaphor.head is clitic_host and antecedent.head == anaphor.head.next
      comment:
        description: A clause with "lo que" stands for the clause that it comments on.
        trust: true
        when: anaphor.head is comment_clause and antecedent.head == anaphor.head.parent
      summary:
        description: A neuter pronoun sums up the clause before it.
        trust: true
        when: anaphor.head.lower in ["ello", "esto", "eso"] and antecedent.head == anaphor.clause_summed_up
      same_date:
        description: An expression of time is said again.
        trust: true
        when: anaphor is measure and anaphor is definite and anaphor.words.stem == antecedent.words.stem and sentence_distance <= 20
      repeated_term: {enabled: true, trust: true}
      same_we:
        description: In an article, "we" stays one group from one quotation to the next.
        trust: true
        when: both are we and sentence_distance <= 10
      spokesman:
        description: A quoted "we" is the organisation that was just a subject.
        trust: true
        when: >
          anaphor is we and anaphor.quote is not missing and antecedent.entity_type == "ORG"
          and antecedent.head is subject and sentence_distance <= 1
