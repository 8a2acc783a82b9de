# Personal pronouns. A possessive's properties are those of its owner.
pronouns:
  - {forms: [já, mě, mne, mi, mně, mnou], person: 1, number: Sing}
  - forms: [můj, moje, má, mé, mého, mému, mém, mým, mou, moji, mojí, mí, mých, mými]
    person: 1
    number: Sing
    possessive: Yes
  - {forms: [my, nás, nám, námi], person: 1, number: Plur}
  - forms: [náš, naše, našeho, našemu, našem, naším, naši, naší, našich, našim, našimi]
    person: 1
    number: Plur
    possessive: Yes
  - {forms: [ty, tě, tebe, ti, tobě, tebou], when: word.upos == "PRON", person: 2, number: Sing}
  - forms: [tvůj, tvoje, tvá, tvé, tvého, tvému, tvém, tvým, tvou, tvoji, tvojí, tví, tvých, tvými]
    person: 2
    number: Sing
    possessive: Yes
  - {forms: [vy, vás, vám, vámi], person: 2, number: Plur}
  - forms: [váš, vaše, vašeho, vašemu, vašem, vaším, vaši, vaší, vašich, vašim, vašimi]
    person: 2
    number: Plur
    possessive: Yes
  - {forms: [on], person: 3, number: Sing, gender: Masc}
  - {forms: [ona, ji, jí, ni, ní], person: 3, number: Sing, gender: Fem}
  - {forms: [ono], person: 3, number: Sing, gender: Neut}
  - forms: [ho, jej, něj, něho, mu, jemu, němu, něm, jím, ním]
    person: 3
    number: Sing
    gender: [Masc, Neut]
  - {forms: [oni, ony, je, ně, jich, nich, jim, nim, jimi, nimi], person: 3, number: Plur}
  - {forms: [jeho], when: word is argument, person: 3, number: Sing, gender: [Masc, Neut]}
  - {forms: [jeho], when: word is not argument, person: 3, number: Sing, gender: [Masc, Neut], possessive: Yes}
  - forms: [její, jejího, jejímu, jejím, jejích, jejími]
    person: 3
    number: Sing
    gender: Fem
    possessive: Yes
  - {forms: [jejich], person: 3, number: Plur, possessive: Yes}
  - {forms: [se, si, sebe, sobě, sebou], reflexive: Yes}
  - forms: [svůj, svoje, svá, své, svého, svému, svém, svým, svou, svoji, svojí, sví, svých, svými]
    possessive: Yes
    reflexive: Yes
