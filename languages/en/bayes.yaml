# English takes the base pack's priors, which have its three genders.
attributes:
  # Names do not inflect, and "the Americas" are not "America".
  entity_word: word.lower

tables:
  name_aliases:
    america: united states
    united states america: united states
    us: united states
    usa: united states
    britain: united kingdom
    great britain: united kingdom
    uk: united kingdom
    un: united nations
    eu: european union
    ussr: soviet union
    holland: netherlands
    prc: china
    republic ireland: ireland
    russian federation: russia
    nyc: new york city
    la: los angeles
