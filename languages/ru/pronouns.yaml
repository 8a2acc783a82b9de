# Personal pronouns. A possessive's properties are those of its owner.
pronouns:
  - {forms: [я, меня, мне, мной, мною], person: 1, number: Sing}
  - forms: [мой, моя, моё, мое, мои, моего, моей, моему, моим, моём, моем, мою, моих, моими]
    person: 1
    number: Sing
    possessive: Yes
  - {forms: [мы, нас, нам, нами], person: 1, number: Plur}
  - forms: [наш, наша, наше, наши, нашего, нашей, нашему, нашим, нашем, нашу, наших, нашими]
    person: 1
    number: Plur
    possessive: Yes
  - {forms: [ты, тебя, тебе, тобой, тобою], person: 2, number: Sing}
  - forms: [твой, твоя, твоё, твое, твои, твоего, твоей, твоему, твоим, твоём, твоем, твою, твоих, твоими]
    person: 2
    number: Sing
    possessive: Yes
  - {forms: [вы, вас, вам, вами], person: 2}
  - forms: [ваш, ваша, ваше, ваши, вашего, вашей, вашему, вашим, вашем, вашу, ваших, вашими]
    person: 2
    possessive: Yes
  - {forms: [он], person: 3, number: Sing, gender: Masc}
  - {forms: [оно], person: 3, number: Sing, gender: Neut}
  - {forms: [она, ей, ней, ею, нею, неё, нее], person: 3, number: Sing, gender: Fem}
  - {forms: [него, ему, нему, им, ним, нём, нем], person: 3, number: Sing, gender: [Masc, Neut]}
  - {forms: [они, них, им, ним, ими, ними], person: 3, number: Plur}
  - {forms: [его], when: word is argument, person: 3, number: Sing, gender: [Masc, Neut]}
  - {forms: [её, ее], when: word is argument, person: 3, number: Sing, gender: Fem}
  - {forms: [их], when: word is argument, person: 3, number: Plur}
  - {forms: [его], when: word is not argument, person: 3, number: Sing, gender: [Masc, Neut], possessive: Yes}
  - {forms: [её, ее], when: word is not argument, person: 3, number: Sing, gender: Fem, possessive: Yes}
  - {forms: [их], when: word is not argument, person: 3, number: Plur, possessive: Yes}
  - {forms: [себя, себе, собой, собою], reflexive: Yes}
  - forms: [свой, своя, своё, свое, свои, своего, своей, своему, своим, своём, своем, свою, своих, своими]
    possessive: Yes
    reflexive: Yes
