# Relations between nouns, and those that the tree gives.
definitions:
  # The text has not used the anaphor's noun yet, so no plainer repetition can explain it.
  new_noun: occurrences_before(anaphor.head.stem) == 0

relations:
  string_match:
    examples:
      holds: ["[Die Fähre] legte an. Der Kapitän verließ [die Fähre]."]
      fails: ["[Die Fähre] legte an. Wir sahen [eine Fähre]."]
  compatible_head:
    examples:
      holds: ["Wir sahen [ein altes Schloss]. Im [Schloss] brannte Licht."]
      fails: ["Wir sahen [ein altes Schloss]. [Das neue Schloss] war leer."]
  substring:
    examples:
      holds: ["[Anna Berger] kam spät. [Berger] war müde."]
      fails: ["[Anna Berger] kam spät. [Anna Keller] war müde."]
  added_modifier:
    description: A definite noun repeats a recent one, and adds a modifier.
    when: >
      anaphor is anaphoric and anaphor is not possessed and anaphor is not named and antecedent is not pronoun
      and same_head and same_number and sentence_distance <= 10
      and (anaphor is plain or antecedent is unmodified and antecedent is definite)
    examples:
      holds: ["[Die Fähre] legte an. [Die alte Fähre] war voll."]
      fails: ["[Die Fähre] legte an. Wir sahen [eine Fähre]."]
  compound_head:
    when: >
      anaphor is plain and length(anaphor.head.stem) > 3 and antecedent is not pronoun and sentence_distance <= 12
      and antecedent.head.stem ends with anaphor.head.stem
      and length(antecedent.head.stem) > length(anaphor.head.stem) + 2 and same_number
    examples:
      holds: ["[Die Autofähre] legte an. [Die alte Fähre] war voll."]
      fails: ["[Die Autofähre] legte an. Wir sahen [eine Fähre]."]
  longer_compound:
    description: A definite compound ends in a recent definite noun.
    when: >
      anaphor is plain and antecedent is nominal and antecedent is definite and length(antecedent.head.stem) > 3
      and sentence_distance <= 5 and anaphor.head.stem ends with antecedent.head.stem
      and length(anaphor.head.stem) > length(antecedent.head.stem) + 2 and same_number
    examples:
      holds: ["[Die Fähre] legte an. [Die Autofähre] war voll."]
      fails: ["Wir sahen [eine Fähre]. [Die Autofähre] war voll."]
  synonym:
    description: A definite noun means the same as a recent one.
    when: >
      anaphor is plain and anaphor.head.sense == antecedent.head.sense and not same_head and same_number
      and sentence_distance <= 8 and new_noun
    examples:
      holds: ["[Die Firma] wächst. [Das Unternehmen] sucht Personal."]
      fails: ["[Die Firma] wächst. [Die Behörde] sucht Personal."]
  name_description:
    description: A definite noun for a person follows a person's name.
    # It varies the word, and the learner takes a repeated word as its evidence.
    trust: true
    when: >
      anaphor is plain and anaphor.number == "Sing" and anaphor.entity_type == "PER" and new_noun
      and antecedent is name and antecedent.entity_type == "PER" and sentence_distance <= 6
      and anaphor.gender agrees with antecedent.gender and antecedent is not lone_given_name
    examples:
      holds: ["[Anna Berger] kam spät. [Die Ärztin] war müde."]
      fails: ["[Anna Berger] kam spät. [Der Arzt] war müde."]
  place_description:
    # Most towns are in no list, but the grammar marks their names.
    when: >
      inherited
      or anaphor.head.lemma in city_nouns and anaphor is epithet and antecedent is place_name
      and antecedent.head.lemma not in countries and sentence_distance <= 6
    examples:
      holds: ["Wir fuhren nach [Hamburg]. [Die Stadt] war leer."]
      fails: ["Wir fuhren nach [Italien]. [Die Stadt] war leer."]
  embedded_subject:
    enabled: true
    when: inherited and anaphor is not demonstrative_form and anaphor.head.lower != "es"
    examples:
      holds: ["Bevor [sie] ging, schloss [die Ärztin] das Fenster."]
      fails: ["Bevor [er] ging, schloss [die Ärztin] das Fenster."]
  subject_goes_on:
    when: inherited and anaphor is not demonstrative_form and anaphor.head.lower != "es"
    examples:
      holds: ["[Der Arzt] sucht seine Tasche. [Er] war müde."]
      fails: ["[Die Ärztin] sucht seine Tasche. [Er] war müde."]
  neuter_pronoun:
    description: '"Es" stands for a recent neuter noun in the same role.'
    when: >
      anaphor.head.lower == "es" and anaphor is personal and antecedent is nominal and antecedent.gender == "Neut"
      and antecedent.number == "Sing" and antecedent.determiner is not missing and antecedent is not measure
      and anaphor.head.udeprel == antecedent.head.udeprel and sentence_distance <= 1 and mention_distance <= 5
    examples:
      holds: ["[Das Haus] ist alt. [Es] wurde 1900 gebaut."]
      fails: ["[Die Fähre] legte an. [Es] wurde 1900 gebaut."]
  subject_possessive:
    forward: true
    # "Dessen" and "deren" are chosen to rule the subject out.
    when: inherited and anaphor is not demonstrative_form
    examples:
      holds: ["[Der Arzt] sucht [seine] Tasche.", "[Die Kinder] suchen [ihren] Ball."]
      fails: ["[Die Ärztin] sucht [seine] Tasche."]
  apposition:
    description: The anaphor is in apposition to the antecedent, in the same case and number.
    # Grammar dictates it.
    trust: true
    when: inherited and same_number and either is named
    examples:
      holds: ["[Anna Berger], [die Ärztin], kam spät."]
      fails: ["[Anna Berger] kam spät. [Die Ärztin] war müde."]

  # Subjects are never dropped, and the pronoun table has the demonstratives.
  shared_subject: {enabled: false}
  unmarked_pronoun: {enabled: false}
  demonstrative_pronoun: {enabled: false}
  # Relative pronouns hang where they should.
  loose_relative: {enabled: false}
