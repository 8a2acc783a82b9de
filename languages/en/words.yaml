# Word lists, and tests of single words.
lists:
  animal_nouns: {file: lists/animal_nouns.txt}
  cities: {file: lists/cities.txt}
  event_nouns: {file: lists/event_nouns.txt}
  work_nouns: {file: lists/work_nouns.txt}
  countries: {file: lists/countries.txt}
  facility_nouns: {file: lists/facility_nouns.txt}
  female_names: {file: lists/female_names.txt}
  female_nouns: {file: lists/female_nouns.txt}
  female_titles: {file: lists/female_titles.txt}
  group_nouns: {file: lists/group_nouns.txt}
  human_subject_verbs: {file: lists/human_subject_verbs.txt}
  male_names: {file: lists/male_names.txt}
  male_nouns: {file: lists/male_nouns.txt}
  male_titles: {file: lists/male_titles.txt}
  organisation_nouns: {file: lists/organisation_nouns.txt}
  organisation_words: {file: lists/organisation_words.txt}
  organisations: {file: lists/organisations.txt}
  person_nouns: {file: lists/person_nouns.txt}
  place_nouns: {file: lists/place_nouns.txt}
  places: {file: lists/places.txt}
  quantity_nouns: {file: lists/quantity_nouns.txt}
  speech_verbs: {file: lists/speech_verbs.txt}
  states: {file: lists/states.txt}
  time_nouns: {file: lists/time_nouns.txt}
  titles: {file: lists/titles.txt}
  unit_nouns: {file: lists/unit_nouns.txt}
  vehicle_nouns: {file: lists/vehicle_nouns.txt}
  weather_verbs: {file: lists/weather_verbs.txt}
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  name_suffixes: [Jr, Jr., Sr, Sr., Esq, Esq., Inc, Inc., Corp, Corp., Co, Co., Ltd, Ltd., LLC, plc]
  # Modifiers that pick out something other than what was mentioned.
  contrasting_words: [other, another, different, next, previous, following, last, more, further, additional,
    similar, such, certain, various, several, many, few, much, most]
  # Modifiers that point back, and so tell nothing new.
  resuming_words: [same, whole, entire, aforesaid, aforementioned, said, above, own, very, poor, little, old,
    young, dear, actual, particular, current, present, original]
  endearments: [old, young, little, poor, dear, dearest, good]
  companions: [companion, comrade, visitor, guest, stranger, newcomer]
  quantifiers: [no, any, every, each, some, another, either, neither, what, which, whatever]
  # Nouns that mostly serve as adverbs or in set phrases.
  light_nouns: [way, time, thing, lot, bit, kind, sort, fact, course, example, instance, order, addition,
    front, end, rest, part, point, case, one, while, moment, side, top, middle, number, couple, stuff,
    reason, matter, term, p., percent, "%"]
  weather_and_time: [time, o'clock, midnight, noon, dark, late, early, sunny, rainy, windy, cloudy, overcast,
    foggy, day, night, morning, evening, summer, winter, a.m., p.m., year, freezing, pouring, dawn, dusk,
    afternoon, autumn, spring, mile, hour, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  naming_verbs: [call, name, know, dub, entitle, title, rename, term, nickname, christen]
  linking_verbs: [become, remain]
  role_verbs: [know, serve, work, describe, refer, regard, act, define]
  counting_nouns: [lot, bunch, couple, number, kind, sort, plenty, type]
  temperatures: [cold, hot, warm, chilly, freezing, cool, quiet, light, wet]
  phase_verbs: [get, grow, become, start, begin, stop, continue, keep, go]
  feelings: [happy, glad, sad, angry, tired, delighted, pleased, proud, afraid, sorry, hungry, thirsty, grateful,
    surprised, excited, upset, married, nervous, worried, furious, ashamed, eager, friend]
  seeming_verbs: [seem, appear, turn, happen, follow, depend, matter, occur, strike, surprise, amaze, annoy, bother,
    worry, please, sadden, shock, look, sound]

tables:
  aliases:
    {united states: us, u.s.: us, us: us, usa: us, u.s.a.: us, america: us, united kingdom: uk, u.k.: uk, uk: uk,
     britain: uk, great britain: uk, soviet union: ussr, ussr: ussr, netherlands: nl, holland: nl}
  short_titles:
    {dr: doctor, dr.: doctor, prof: professor, prof.: professor, sen.: senator, gov.: governor, capt.: captain,
     col.: colonel, gen.: general, lt.: lieutenant, sgt.: sergeant, rev.: reverend, rep.: representative}
  kinds: {file: lists/kinds.tsv}
  demonyms: {file: lists/demonyms.tsv}
  nicknames: {file: lists/nicknames.tsv}

attributes:
  stem: lower(word.lemma)

classes:
  noun: word.upos in ["NOUN", "PROPN"]
  has_copula: any(c.udeprel == "cop" for c in word.children)
  negated: any(c.lower in ["not", "n't", "n’t", "never", "no"] for c in word.children)
  year: word.upos == "NUM" and word.form matches "(1[0-9]|20)[0-9][0-9]s?"
  demonstrative_word: word.lower in ["this", "that", "these", "those"] and word.PronType != "Rel"
  # "The poet Byron" is two mentions in apposition.
  close_name: false
