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
