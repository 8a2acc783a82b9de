# Relations that the tree gives. Grammar dictates the trusted ones, and their pronouns often show no
# agreement for the learner to judge them by.
definitions:
  in_apposition: >
    anaphor.head.udeprel == "appos" and anaphor == anaphor.head.phrase and antecedent == anaphor.head.parent.mention

relations:
  apposition:
    description: The anaphor is in apposition to the antecedent.
    when: >
      in_apposition and anaphor.head is not has_adposition and anaphor.head.Case agrees with antecedent.head.Case
    examples:
      holds: ["[Nora], [the pilot], smiled."]
      fails: ["[Nora] met [the pilot]."]
  predicate_nominative:
    description: The anaphor follows a linking verb, and renames the subject.
    symmetric: true
    when: >
      anaphor is predicate and anaphor == anaphor.head.phrase and antecedent == anaphor.head.own_subject.phrase
      and not any(c.udeprel == "case" or c.Polarity == "Neg" for c in anaphor.head.children)
    examples:
      holds: ["[Nora] is [the pilot]."]
      fails: ["[Nora] is not [the pilot]."]
  role_apposition:
    description: A noun for a role modifies a name.
    when: >
      anaphor is name and antecedent is nominal and antecedent.head.parent == anaphor.head
      and antecedent.head.udeprel in ["nmod", "compound"]
      and (antecedent.head.lemma in person_nouns or antecedent.head.Animacy in ["Anim", "Hum"])
      and not any(c.udeprel == "case" for c in antecedent.head.children)
    examples:
      holds: ["[[Režisér] Novák] odešel."]
      fails: ["[Režisér] potkal [Nováka]."]
  relative_pronoun:
    description: A relative pronoun stands for the noun that its clause modifies.
    trust: true
    when: >
      anaphor is relative and antecedent == anaphor.head.relative_clause.parent.mention
    examples:
      holds: ["Nora met [the pilot [who] called]."]
      fails: ["[Nora] met the pilot [who] called."]
  reflexive:
    description: A reflexive stands for the subject of its clause.
    trust: true
    forward: true
    when: anaphor is reflexive and antecedent == anaphor.head.clause_subject.phrase
    examples:
      holds: ["[Анна] дала Ивану [свою] книгу."]
      fails: ["Анна дала [Ивану] [свою] книгу."]
  shared_subject:
    description: A dropped subject is that of the clause above, if they agree.
    trust: true
    forward: true
    when: >
      anaphor is zero and anaphor.head is subject and anaphor.head.parent.udeprel in ["conj", "xcomp", "advcl", "ccomp"]
      and antecedent == anaphor.head.parent.parent.clause_subject.phrase and anaphor agrees with antecedent
    examples:
      holds: ["[Ana] dijo que [∅] vendría."]
      fails: ["[Ana] dijo que [∅] vendrían."]
  loose_relative:
    description: A relative pronoun whose clause hangs elsewhere stands for the last noun that agrees.
    trust: true
    when: >
      anaphor is relative and anaphor.head.relative_clause.parent.mention is missing and anaphor.number is not missing
      and antecedent is not pronoun
      and mention_distance <= 4 and sentence_distance == 0 and anaphor agrees with antecedent
    examples:
      holds: ["Megjött [a hajó], [amely] késett."]
      fails: ["Megjöttek [a hajók], [ami] meglepett."]
  subject_possessive:
    description: A possessive stands for the subject of its clause, if they agree.
    trust: true
    when: >
      anaphor is possessive and anaphor is third_person_pronoun and antecedent == anaphor.head.clause_subject.phrase
      and anaphor is not language_has_reflexive_possessives and anaphor agrees with antecedent
      and (antecedent is not pronoun or antecedent is personal or antecedent is relative)
      and antecedent.head not in anaphor.head.ancestors
    examples:
      holds: ["[Marie] cherche [sa] clé."]
      fails: ["Marie rend à [Luc] [sa] clé."]
  demonstrative_pronoun:
    description: A demonstrative that shows gender or is plural stands for the last noun that agrees.
    trust: true
    when: >
      anaphor is pronoun and anaphor.head.PronType == "Dem" and anaphor is unmodified and anaphor.head is argument
      and (anaphor.gender in ["Masc", "Fem"] or anaphor.number == "Plur") and antecedent is not pronoun
      and mention_distance <= 4 and anaphor.number == antecedent.number and anaphor agrees with antecedent
    examples:
      holds: ["Anna rief [den Arzt]. [Dieser] kam."]
      fails: ["[Anna] rief den Arzt. [Dieser] kam."]
