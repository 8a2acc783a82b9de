# English takes the base pack's priors, which have its three genders.
attributes:
  # Names do not inflect, and "the Americas" are not "America".
  entity_word: word.lower

classes:
  # A name of two letters is an abbreviation only in capitals: "US", but not the "Us" of a shop's name.
  known_by_one_word: inherited and (length(mention.head.form) > 2 or mention.head.form == upper(mention.head.form))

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
