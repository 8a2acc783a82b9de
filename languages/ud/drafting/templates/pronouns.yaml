# Personal pronouns, in any letter case. The table wins over FEATS, and a possessive has its owner's properties.
# A form may have several rows. Leave out a property that the form does not fix. A row may look like this:
#   - {forms: [her, hers], person: 3, number: Sing, gender: Fem, animacy: Anim, possessive: Yes}
pronouns:
$rows
