"""FEATS that the Spanish, French and Italian parses share."""

THE = "Definite=Def|PronType=Art"
MASC, FEM = (f"Gender={gender}|Number=Sing" for gender in ("Masc", "Fem"))
VERB = "Mood=Ind|Number=Sing|Person=3|VerbForm=Fin"
OWN = "Poss=Yes|PronType=Prs"
