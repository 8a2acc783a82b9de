# Annotation conventions.
schemes:
  default:
    description: Mentions that refer, without predicates, which only describe.
