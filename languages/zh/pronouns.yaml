# Personal pronouns. A possessive's properties are those of its owner.
pronouns:
  - {forms: [我], person: 1, number: Sing}
  - {forms: [我们, 我們, 咱们, 咱們], person: 1, number: Plur}
  - {forms: [你, 妳, 您], person: 2, number: Sing}
  - {forms: [你们, 你們, 妳們], person: 2, number: Plur}
  - {forms: [他], person: 3, number: Sing, gender: Masc, animacy: Anim}
  - {forms: [她], person: 3, number: Sing, gender: Fem, animacy: Anim}
  - {forms: [它, 牠], person: 3, number: Sing, animacy: Inan}
  - {forms: [他们, 他們], person: 3, number: Plur}
  - {forms: [她们, 她們], person: 3, number: Plur, gender: Fem, animacy: Anim}
  - {forms: [它们, 它們, 牠們], person: 3, number: Plur, animacy: Inan}
  - {forms: [其], person: 3, possessive: Yes}
  - {forms: [自己, 自身], reflexive: Yes}
