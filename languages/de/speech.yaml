# Quotations.
quotations:
  marks:
    - ['"', '"']
    - [„, “]
    - [„, ”]
    - [‚, ‘]
    - [», «]
    - [«, »]
    - [›, ‹]
    - [“, ”]
    - ["``", "''"]
  dash: false

relations:
  speaker:
    # The speaker may come later, and still has to find an antecedent.
    symmetric: false
    forward: true
